import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import { CATALOGUE, type GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { reportPathOf } from '../../projectLayout.js';
import { readCode } from '../../source/readCode.js';
import type { Step } from '../../steps/Step.js';
import { DiagramSource } from '../../uml/command/DiagramSource.js';
import { FailureExplainer } from '../../uml/command/FailureExplainer.js';
import { folderDiagrams } from '../../uml/listDiagrams.js';
import { Scope } from '../../uml/Scope.js';
import { chaptersOf } from '../Chapter.js';
import { GameCode } from '../GameCode.js';
import type { GameGuide } from '../GameGuide.js';
import { guideOf } from '../guides.js';
import type { Handbook, HandbookGame } from '../Handbook.js';
import { ProjectFiles } from '../ProjectFiles.js';
import { StepFiles } from '../StepFiles.js';

/** Joins the games' guides to the source of the package that is running, wherever it is run from. */
@injectable()
export class HandbookSource {
  private handbook: Promise<Handbook> | undefined;

  public constructor(
    @inject(CATALOGUE) private readonly catalogue: readonly GameLauncher[],
    @inject(DiagramSource) private readonly source: DiagramSource,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(Disk) private readonly disk: Disk,
  ) {}

  /** Reading the source takes seconds, so it is done once. */
  public read(): Promise<Handbook> {
    return (this.handbook ??= this.compile());
  }

  /** One step of a game, as if nothing else had been written. */
  public async readStep(step: Step): Promise<Handbook> {
    const whole = this.catalogue.map(guideOf).find(({ steps }) => steps?.includes(step.outline));
    if (whole === undefined) throw new RangeError(`No game has the step ${step.entry}`);
    const files = new StepFiles(step, reportPathOf(whole.name), (file) => this.disk.read(file));
    const sources = Object.fromEntries(
      step.sources.map((path) => [path.slice('src/'.length), files.text(path)]),
    );
    const model = await this.failures.attempt(join(step.root, 'src'), () => readCode(sources));
    const code = new GameCode(Scope.ofFolder(model));
    const guide = {
      name: whole.name,
      patterns: Object.fromEntries(
        Object.entries(whole.patterns).filter(([key]) => code.scope.patterns.includes(key)),
      ),
      questions: whole.questions.filter(({ fromStep = 1 }) => fromStep <= step.number),
    };
    const diagrams = folderDiagrams(model).map((diagram) => ({
      ...diagram,
      game: guide.name,
      name: `${guide.name}/${diagram.name}`,
    }));
    return { files, model, diagrams, games: [gameOf(guide, code, files)] };
  }

  private async compile(): Promise<Handbook> {
    const files = new ProjectFiles(packagePath(), (file) => this.disk.read(file));
    const { model, diagrams } = await this.source.readProject(files.root);
    const games = this.catalogue
      .map(guideOf)
      .map((guide) => gameOf(guide, new GameCode(Scope.ofGame(model, guide)), files));
    return { files, model, diagrams, games };
  }
}

function gameOf(guide: GameGuide, code: GameCode, files: ProjectFiles): HandbookGame {
  const [chapters, report] = [chaptersOf(guide, code, files), reportPathOf(guide.name)];
  return { name: guide.name, guide, code, chapters, report: files.has(report) ? report : null };
}
