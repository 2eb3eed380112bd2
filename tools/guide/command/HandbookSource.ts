import { inject, injectable } from 'inversify';
import { CATALOGUE, type GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { reportPathOf } from '../../projectLayout.js';
import { DiagramSource } from '../../uml/command/DiagramSource.js';
import { chaptersOf } from '../Chapter.js';
import { GameCode } from '../GameCode.js';
import { guideOf } from '../guides.js';
import type { Handbook, HandbookGame } from '../Handbook.js';
import { ProjectFiles } from '../ProjectFiles.js';

/** Joins the games' guides to the source of the package that is running, wherever it is run from. */
@injectable()
export class HandbookSource {
  private handbook: Promise<Handbook> | undefined;

  public constructor(
    @inject(CATALOGUE) private readonly catalogue: readonly GameLauncher[],
    @inject(DiagramSource) private readonly source: DiagramSource,
    @inject(Disk) private readonly disk: Disk,
  ) {}

  /** Reading the source takes seconds, so it is done once. */
  public read(): Promise<Handbook> {
    return (this.handbook ??= this.compile());
  }

  private async compile(): Promise<Handbook> {
    const files = new ProjectFiles(packagePath(), (file) => this.disk.read(file));
    const { model, diagrams } = await this.source.readProject(files.root);
    const games = this.catalogue.map((launcher): HandbookGame => {
      const guide = guideOf(launcher);
      const code = GameCode.ofGame(model, guide);
      const report = reportPathOf(launcher.name);
      const chapters = chaptersOf(guide, code, files);
      return { name: launcher.name, guide, code, chapters, report: files.has(report) ? report : null };
    });
    return { files, model, diagrams, games };
  }
}
