import type { SaveStore } from '../../../controller/core/play/SaveStore.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import type { FileMessages } from '../FileMessages.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import { UserError } from '../UserError.js';
import { type Disk, MAX_BYTES } from '../Disk.js';
import type { SaveContent, SaveHeader } from '../fileContents.js';
import type { SaveFolder } from './SaveFolder.js';
import { isCopyOf, saveText } from './saveText.js';

/** A file, with the text that this match last saw in it: `null` if there was none. */
export type KnownFile = Readonly<{ path: string; text: string | null }>;

/** Saves one match to its file, and never over a text that it has not seen. */
export class FileSaveStore implements SaveStore<GameTypes> {
  public constructor(
    private readonly header: SaveHeader,
    private file: KnownFile,
    private readonly disk: Disk,
    private readonly folder: SaveFolder,
    private readonly messages: FileMessages,
    /** Those of the save that was resumed, whom `--players` may have replaced. */
    private readonly formerPlayers: readonly string[],
  ) {}

  /** A store for a second game that goes on from here. The first of the two to save keeps the file. */
  public fork(): FileSaveStore {
    const { header, file, disk, folder, messages, formerPlayers } = this;
    return new FileSaveStore(header, file, disk, folder, messages, formerPlayers);
  }

  public save(record: MatchRecord<GameTypes>, isFinished: boolean): SaveReport {
    return this.report(() => {
      const found = this.disk.readExisting(this.file.path);
      const isTaken = found !== null && found !== this.file.text;
      const path = isTaken ? this.folder.newPath(this.header.game) : this.file.path;
      const save = { ...this.header, ...record, finished: isFinished, copy: false };
      const { text, isShortened } = this.write(path, save);
      this.file = { path, text };
      return { kind: isTaken ? 'moved' : 'saved', path, ...(isShortened && { isShortened }) };
    });
  }

  public keepCopy(record: MatchRecord<GameTypes>, name: string): SaveReport {
    return this.report(() => {
      const path = this.folder.copyPath(name);
      this.disk.checkName(path);
      const found = this.disk.readExisting(path);
      const copy = { ...this.header, ...record, finished: false, copy: true };
      const isFree =
        found === null || isCopyOf(found, copy) || isCopyOf(found, { ...copy, players: this.formerPlayers });
      if (!isFree) throw this.disk.fault(path, this.messages.nameTaken);
      this.write(path, copy);
      return { kind: 'saved', path };
    });
  }

  /** A game too long to be opened again keeps its position, and gives up its moves. */
  private write(path: string, save: SaveContent): { text: string; isShortened: boolean } {
    const whole = saveText(save);
    const isShortened = Buffer.byteLength(whole) > MAX_BYTES;
    const text = isShortened ? saveText({ ...save, first: save.current, moves: [] }) : whole;
    this.disk.write(path, text);
    return { text, isShortened };
  }

  private report(write: () => SaveReport): SaveReport {
    try {
      return write();
    } catch (error) {
      if (error instanceof UserError) return { kind: 'failed', problem: error.message };
      throw error;
    }
  }
}
