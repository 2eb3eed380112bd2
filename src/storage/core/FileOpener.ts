import { inject, injectable } from 'inversify';
import { plain } from '../../controller/core/words/spelling.js';
import { isContainer } from '../../model/core/plainData.js';
import { FILE_MESSAGES, type FileKind, type FileMessages } from './FileMessages.js';
import { Disk } from './Disk.js';
import { FORMAT_VERSION, SAVE_MARK } from './fileContents.js';
import { JsonFile } from './JsonFile.js';

/** A file of the right kind and version, with its top-level keys, none of which is validated yet. */
export type OpenedFile = Readonly<{ json: JsonFile; labels: Readonly<Record<string, unknown>> }>;

/** The checks that come before any game's: is this the kind of file that was asked for, in a known version? */
@injectable()
export class FileOpener {
  public constructor(
    @inject(Disk) private readonly disk: Disk,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
  ) {}

  public open(path: string, kind: FileKind): OpenedFile {
    const json = new JsonFile(path, this.disk.read(path), this.messages);
    const labels = json.value;
    if (!isContainer(labels) || Array.isArray(labels)) throw json.fault(this.messages.otherKind(kind, null));

    const found = labels.format === SAVE_MARK ? 'save' : 'position' in labels ? 'scenario' : null;
    // A file with neither mark is left to its validator, which names the key that is wrong.
    if (found === null ? kind === 'save' : found !== kind)
      throw json.fault(this.messages.otherKind(kind, found));
    if (typeof labels.version === 'number' && labels.version > FORMAT_VERSION) {
      throw json.fault(this.messages.newerVersion(labels.version, FORMAT_VERSION));
    }
    return { json, labels };
  }

  /** A file that names no game is left to its validator. */
  public checkGame({ json, labels }: OpenedFile, game: string): void {
    if (typeof labels.game === 'string' && plain(labels.game) !== plain(game))
      throw json.fault(this.messages.otherGame(labels.game, game));
  }
}
