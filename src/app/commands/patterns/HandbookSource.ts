import { inject, injectable } from 'inversify';
import { chaptersOf } from '../../../coursework/guide/Chapter.js';
import { GameCode } from '../../../coursework/guide/GameCode.js';
import { type Handbook, reportOf, type Volume } from '../../../coursework/guide/Handbook.js';
import { ProjectFiles } from '../../../coursework/guide/ProjectFiles.js';
import { Disk } from '../../core/files/Disk.js';
import { CATALOGUE, type GameLauncher } from '../../core/games/GameLauncher.js';
import { packagePath } from '../../core/packageRoot.js';
import { DiagramSource } from '../uml/DiagramSource.js';

/** Joins the games' guides to the source of the package that is running, wherever it is run from. */
@injectable()
export class HandbookSource {
  private handbook: Promise<Handbook> | undefined;

  public constructor(
    @inject(CATALOGUE) private readonly games: readonly GameLauncher[],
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
    const volumes = this.games.map(async (launcher, position): Promise<Volume> => {
      const guide = await launcher.loadGuide();
      const code = GameCode.ofGame(model, launcher.name);
      const report = reportOf(launcher.name, position === 0, files);
      return { game: launcher.name, guide, code, chapters: chaptersOf(guide, code, files), report };
    });
    return { files, model, diagrams, volumes: await Promise.all(volumes) };
  }
}
