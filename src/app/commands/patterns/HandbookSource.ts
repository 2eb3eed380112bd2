import { inject, injectable } from 'inversify';
import { chaptersOf } from '../../../coursework/guide/Chapter.js';
import { GameCode } from '../../../coursework/guide/GameCode.js';
import type { Handbook, HandbookGame } from '../../../coursework/guide/Handbook.js';
import { ProjectFiles } from '../../../coursework/guide/ProjectFiles.js';
import { reportPathOf } from '../../../coursework/projectLayout.js';
import { Disk } from '../../core/files/Disk.js';
import { CATALOGUE, type GameLauncher } from '../../core/games/GameLauncher.js';
import { packagePath } from '../../core/packageRoot.js';
import { DiagramSource } from '../uml/DiagramSource.js';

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
    const games = this.catalogue.map(async (launcher): Promise<HandbookGame> => {
      const guide = await launcher.loadGuide();
      const code = GameCode.ofGame(model, launcher);
      const report = reportPathOf(launcher.name);
      const chapters = chaptersOf(guide, code, files);
      return { name: launcher.name, guide, code, chapters, report: files.has(report) ? report : null };
    });
    return { files, model, diagrams, games: await Promise.all(games) };
  }
}
