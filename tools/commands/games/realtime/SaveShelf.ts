import { inject, injectable } from 'inversify';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { newMatchNumber, type SaveListing } from '../../../../src/storage/core/realtime/pageProtocol.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { SaveFolder } from '../../../../src/storage/core/saves/SaveFolder.js';
import { type OpenedSave, SaveReader } from '../play/SaveReader.js';

const MAX_UNFINISHED = 20;

type ShelvedSave = OpenedSave & Readonly<{ path: string; savedAt: string }>;

/** The user's saves of one game, as a page's menu offers them. */
@injectable()
export class SaveShelf {
  /** The file behind each number that a page has been given. */
  private readonly listed = new Map<number, string>();

  public constructor(
    @inject(SaveFolder) private readonly folder: SaveFolder,
    @inject(SaveReader) private readonly reader: SaveReader,
  ) {}

  public newCopyName(game: string): string {
    return basename(this.folder.newPath(game), '.json');
  }

  /** Every copy, and the latest unfinished games, in one list with the latest first. */
  public async unfinished(game: string): Promise<SaveListing<GameTypes>[]> {
    const copies = await this.read(this.folder.copies(), game, Infinity);
    const games = await this.read(this.folder.latestFirst(), game, MAX_UNFINISHED);
    const saves = [...copies, ...games].sort((first, second) => second.savedAt.localeCompare(first.savedAt));
    return saves.map(({ path, savedAt, save }) => {
      const match = newMatchNumber();
      this.listed.set(match, path);
      return { match, savedAt, isCopy: save.copy, position: save.current };
    });
  }

  /** A listed game, read afresh: another tab may have played on. `null` if it is over by now, or gone. */
  public async take(match: number, game: string): Promise<OpenedSave | null> {
    const path = this.listed.get(match);
    const [save = null] = path === undefined ? [] : await this.read([path], game, 1);
    return save;
  }

  /** A file that cannot be read is left out. */
  private async read(paths: readonly string[], game: string, most: number): Promise<ShelvedSave[]> {
    const isWanted = (labels: Readonly<{ game: string; finished?: boolean }>): boolean =>
      labels.game === game && labels.finished !== true;
    const found: ShelvedSave[] = [];
    for (const path of paths) {
      if (found.length === most) break;
      if (!isWanted(this.folder.labelsOf(path) ?? { game })) continue;
      try {
        const opened = await this.reader.read(path, 'all');
        if (isWanted(opened.save))
          found.push({ ...opened, path, savedAt: statSync(path).mtime.toISOString() });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    return found;
  }
}
