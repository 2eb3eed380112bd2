import { inject, injectable } from 'inversify';
import { accessSync, constants, statSync } from 'node:fs';
import { FILE_MESSAGES, type FileMessages } from '../FileMessages.js';
import { UserError } from '../UserError.js';
import { Disk } from '../Disk.js';
import type { SaveContent, SaveHeader } from '../fileContents.js';
import { FileOpener } from '../FileOpener.js';
import { FileSaveStore, type KnownFile } from './FileSaveStore.js';
import { SaveFolder } from './SaveFolder.js';

/** Chooses the file that a match is saved to, so that no unfinished game is ever written over. */
@injectable()
export class SaveStores {
  public constructor(
    @inject(Disk) private readonly disk: Disk,
    @inject(SaveFolder) private readonly folder: SaveFolder,
    @inject(FileOpener) private readonly opener: FileOpener,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
  ) {}

  /** `path` is that of `--save`. It may only replace a finished game. */
  public forNewGame(header: SaveHeader, path?: string): FileSaveStore {
    if (path === undefined) return this.store(header, this.newFile(header));
    const text = this.hasContent(path) ? this.finishedGameAt(path) : null;
    this.folder.remember(path);
    return this.store(header, { path, text });
  }

  /** A resumed game goes on in its own file, unless that is a kept copy or cannot be written. */
  public forResumedGame(header: SaveHeader, file: KnownFile, resumed: SaveContent): FileSaveStore {
    if (resumed.copy || !this.isWritable(file.path))
      return this.store(header, this.newFile(header), resumed.players);
    this.folder.remember(file.path);
    return this.store(header, file, resumed.players);
  }

  private newFile({ game }: SaveHeader): KnownFile {
    return { path: this.folder.newPath(game), text: null };
  }

  private store(header: SaveHeader, file: KnownFile, formerPlayers = header.players): FileSaveStore {
    return new FileSaveStore(header, file, this.disk, this.folder, this.messages, formerPlayers);
  }

  private finishedGameAt(path: string): string {
    let opened;
    try {
      opened = this.opener.open(path, 'save');
    } catch (error) {
      throw error instanceof UserError ? new UserError(this.messages.notOverwritten(error.message)) : error;
    }
    if (opened.labels.finished !== true) throw opened.json.fault(this.messages.holdsUnfinishedGame);
    return opened.json.text;
  }

  /** What is no ordinary file is left to the first save, which reports it and lets play go on. */
  private hasContent(path: string): boolean {
    try {
      const stats = statSync(path);
      return stats.isFile() && stats.size > 0;
    } catch {
      return false;
    }
  }

  private isWritable(path: string): boolean {
    try {
      accessSync(path, constants.W_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  }
}
