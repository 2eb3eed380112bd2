import { inject, injectable } from 'inversify';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { findPatterns } from '../../find/design/patterns/findPatterns.js';
import { withFoundRoles } from '../../find/design/patterns/withFoundRoles.js';
import type { Handbook } from '../../find/Handbook.js';
import { chaptersOf, deadPointers } from '../../find/patterns/Chapter.js';
import { ProjectCode } from '../../find/patterns/ProjectCode.js';
import { Scope } from '../../find/Scope.js';
import { GUIDE_FILES } from '../../read/guide/Guide.js';
import { readGuide } from '../../read/guide/readGuide.js';
import type { FileTree } from '../../read/project/FileTree.js';
import { MemoryTree } from '../../read/project/MemoryTree.js';
import { Project } from '../../read/project/Project.js';
import { ProjectFiles } from '../../read/project/ProjectFiles.js';
import type { WeeklyKind } from '../../read/project/Week.js';
import { Step } from '../../read/steps/Step.js';
import { stepDocuments } from '../../read/steps/stepDocuments.js';
import { stepProject } from '../../read/steps/stepProject.js';
import { GUIDE_MESSAGES, type GuideMessages } from '../../show/text/GuideMessages.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { Program } from '../../find/design/code/Program.js';
import { FolderReader } from './FolderReader.js';

/** Reads a project into its handbook. A step and a user's folder take the same way. */
@injectable()
export class HandbookSource {
  public constructor(
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(FolderReader) private readonly folders: FolderReader,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(UML_MESSAGES) private readonly messages: UmlMessages,
    @inject(GUIDE_MESSAGES) private readonly guideMessages: GuideMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public read(subject: Step | string): Promise<Handbook> {
    const folder = subject instanceof Step ? subject.root : subject;
    return this.failures.attempt(folder, () => this.compile(new Project(this.treeOf(subject)), folder));
  }

  private treeOf(subject: Step | string): FileTree {
    if (subject instanceof Step)
      return new MemoryTree(new Map([...stepProject(subject), ...stepDocuments(subject)]));
    return this.folders.treeOf(subject);
  }

  private async compile(project: Project, folder: string): Promise<Handbook> {
    const { model, problems, ...sorted } = await project.readableCode();
    const place = (path: string): string => printable(join(folder, path));
    this.terminal.printError([
      ...this.failures.problemLines(problems, folder),
      ...(problems.length > 0 && model.types.length > 0 ? [this.guideMessages.goesOnWithout] : []),
      ...this.failures.omissionLines(sorted, folder),
    ]);
    if (model.types.length === 0) throw new UserError(this.messages.noTypes(place(project.sourceFolder)));

    const files = await ProjectFiles.of(project.files, sorted);
    const findings = findPatterns(new Program(model));
    const code = new ProjectCode(Scope.ofFolder(withFoundRoles(model, findings)));
    const guideFile = GUIDE_FILES[this.language].find((path) => files.has(path)) ?? '';
    const guide = readGuide(files.text(guideFile));
    this.terminal.printError(
      deadPointers(guide, code, files).map((name) =>
        this.guideMessages.deadPointer(place(guideFile), printable(name)),
      ),
    );
    const latest = async (kind: WeeklyKind): Promise<string | null> =>
      (await project.latest(kind)).find((path) => files.has(path)) ?? null;
    return {
      title: guide.title || basename(resolve(folder)),
      files,
      code,
      guide,
      chapters: chaptersOf(guide, code, files, findings),
      report: await latest('report'),
      diagram: await latest('diagram'),
    };
  }
}
