import { existsSync, lstatSync, readdirSync, readFileSync, unlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDraft, writeWhole } from '../../../src/storage/core/writeWhole.js';
import { textOfBytes } from '../../read/textOfBytes.js';
import { type FileInTheWay, FilesInTheWay } from './FilesInTheWay.js';
import { firstOnTheWay } from './firstOnTheWay.js';
import { Ledger } from './Ledger.js';
import { hasUnbrokenSeal, stampOf } from '../../read/stamp.js';

type Content = string | Uint8Array;

/** The content of each file, by its path in the folder. */
export type GeneratedFiles = ReadonlyMap<string, Content>;

/** The fresh clone of an empty repository is as good as an empty folder. */
const HARMLESS = ['.git', '.DS_Store'];

/**
 * The one writer of generated files. It replaces or removes a file only if it wrote it and nobody has changed it,
 * which a fingerprint tells: a diagram carries its own, and the others are in the folder's ledger.
 */
export class GeneratedFolder {
  private readonly ledger: Ledger;
  private readonly recognised = new Map<string, string>();

  public constructor(
    public readonly root: string,
    job: string,
  ) {
    this.ledger = new Ledger(job);
    if (this.isBegun) this.ledger.load(this.text(this.ledger.name) ?? '');
  }

  public get ledgerName(): string {
    return this.ledger.name;
  }

  /** Whether this job has left its ledger here. */
  public get isBegun(): boolean {
    return this.ledger.isLedger(this.text(this.ledger.name) ?? '');
  }

  /** The files that this job has written here. */
  public get written(): string[] {
    return this.ledger.paths;
  }

  /** Whether a new project may be written here: the folder is empty, or this same job was stopped in it. */
  public isVacant(): boolean {
    if (this.isBegun || !existsSync(this.root)) return true;
    return readdirSync(this.root).every((name) => HARMLESS.includes(name) || isDraft(name));
  }

  /** The text of a plain file, whoever wrote it. */
  public text(path: string): string | null {
    const bytes = this.bytesOf(path);
    return bytes && textOfBytes(bytes);
  }

  /** For a file that has no fingerprint: it is generated if it still has this text. */
  public recognise(path: string, text: string): void {
    this.recognised.set(path, text);
  }

  /** Whether it is generated, and still as it was written. */
  public owns(path: string): boolean {
    const bytes = this.bytesOf(path);
    if (bytes === null) return false;
    const text = textOfBytes(bytes);
    return this.ledger.has(path, bytes) || isSealedAs(path, text) || this.recognised.get(path) === text;
  }

  /** @throws FilesInTheWay unless each of these paths is free, or holds a file that it owns. */
  public checkFree(paths: readonly string[]): void {
    if (lstatSync(resolve(this.root), { throwIfNoEntry: false })?.isSymbolicLink())
      throw new FilesInTheWay([{ path: this.root, kind: 'link' }]);
    const found = new Map(paths.flatMap((path) => this.inTheWayOf(path)).map((file) => [file.path, file]));
    if (found.size > 0) throw new FilesInTheWay([...found.values()]);
  }

  /**
   * Writes these files, then removes those of `outdated` that it owns. By default, these are all that the job wrote
   * before. Stopped at any point, it can be run again.
   * @throws FilesInTheWay before it has written anything.
   */
  public write(files: GeneratedFiles, outdated: readonly string[] = this.ledger.paths): void {
    const due = [...files].filter(([path, content]) => !this.holds(path, content));
    const listed = [...files].filter(([path, content]) => !isSealedAs(path, content));
    const needsLedger = listed.length > 0;
    this.checkFree([...due.map(([path]) => path), ...(needsLedger ? [this.ledger.name] : [])]);

    // While the files are written, the ledger knows both the old ones and the new.
    for (const [path, content] of listed) this.ledger.add(path, content);
    if (needsLedger) this.put(this.ledger.name, this.ledger.text);
    for (const [path, content] of due) this.put(path, content);
    for (const path of outdated) if (!files.has(path) && this.owns(path)) unlinkSync(join(this.root, path));

    this.ledger.forget(new Set([...files.keys(), ...outdated]));
    for (const [path, content] of listed) this.ledger.add(path, this.bytesOf(path) ?? content);
    if (needsLedger) this.put(this.ledger.name, this.ledger.text);
  }

  /** From now on the files are the user's, as those of a new project are. */
  public handOver(): void {
    unlinkSync(join(this.root, this.ledger.name));
  }

  private inTheWayOf(path: string): FileInTheWay[] {
    const occupant = firstOnTheWay(this.root, path);
    if (occupant === null || this.owns(path) || (path === this.ledger.name && this.isBegun)) return [];
    const shown = join(this.root, occupant.path);
    if (occupant.stats.isSymbolicLink()) return [{ path: shown, kind: 'link' }];
    const stamp = stampOf(this.text(path) ?? '');
    return [{ path: shown, kind: stamp.path === path && stamp.seal === undefined ? 'unsealed' : 'theirs' }];
  }

  /** Git may have changed the line ends of a text. */
  private holds(path: string, content: Content): boolean {
    const bytes = this.bytesOf(path);
    if (bytes === null) return false;
    return bytes.equals(Buffer.from(content)) || textOfBytes(bytes) === content;
  }

  /** `null` unless a plain file is there, with no link on the way. */
  private bytesOf(path: string): Buffer | null {
    const occupant = firstOnTheWay(this.root, path);
    return occupant?.path === path && occupant.stats.isFile() ? readFileSync(join(this.root, path)) : null;
  }

  private put(path: string, content: Content): void {
    writeWhole(join(this.root, path), content, { flush: false });
  }
}

function isSealedAs(path: string, content: Content): boolean {
  return typeof content === 'string' && stampOf(content).path === path && hasUnbrokenSeal(content);
}
