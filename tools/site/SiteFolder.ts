import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../src/storage/core/writeWhole.js';
import { textOfBytes } from '../textOfBytes.js';

/** The content of each file, by its path in the site. */
export type SiteFiles = ReadonlyMap<string, string | Uint8Array>;

const ENTRY = /^([0-9a-f]{64}) (.+)$/;

/**
 * The folder of a site. A ledger in it holds a fingerprint of each file that was written, and only a file that
 * still has it is ever replaced or removed: one that somebody has edited since is theirs.
 */
export class SiteFolder {
  private readonly ledger: string;
  private readonly head: string;

  public constructor(
    private readonly root: string,
    command = 'soutenance',
  ) {
    this.ledger = `.${command}`;
    this.head = `# What pookemon ${command} wrote here. It replaces and removes nothing else.`;
  }

  /** The texts of those of these files that are still as they were written. */
  public read(paths: readonly string[]): Map<string, string> {
    const known = this.readLedger();
    const intact = paths.filter((path) => known?.has(this.entryOnDisk(path) ?? ''));
    return new Map(intact.map((path) => [path, readFileSync(join(this.root, path), 'utf8')]));
  }

  /** Writes the site, unless files of someone else's are in its way: then it writes nothing, and names them. */
  public write(files: SiteFiles): string[] {
    const known = this.readLedger();
    if (known === null) return [this.ledger];
    const entries = new Map([...files].map(([path, content]) => [path, entryOf(path, content)]));
    const found = new Map([...entries.keys()].map((path) => [path, this.entryOnDisk(path)]));
    const due = [...files].filter(([path]) => found.get(path) !== entries.get(path));
    const isForeign = (entry: string | null = null): boolean => entry !== null && !known.has(entry);
    const foreign = due.map(([path]) => path).filter((path) => isForeign(found.get(path)));
    if (foreign.length > 0) return foreign;

    // If the program is stopped half way, both the old files and the new are still known.
    this.writeLedger([...known, ...entries.values()]);
    for (const [path, content] of due) this.writeFile(path, content);
    for (const entry of known) {
      const path = ENTRY.exec(entry)?.[2] ?? '';
      if (!files.has(path) && this.entryOnDisk(path) === entry) unlinkSync(join(this.root, path));
    }
    this.writeLedger([...entries.values()]);
    return [];
  }

  /** `null` if a file of that name is no ledger. */
  private readLedger(): Set<string> | null {
    if (this.entryOnDisk(this.ledger) === null) return new Set();
    const [head, ...lines] = textOfBytes(readFileSync(join(this.root, this.ledger))).split('\n');
    const entries = lines.filter((line) => ENTRY.test(line) && !line.split(/[ \\/]/).includes('..'));
    return head === this.head ? new Set(entries) : null;
  }

  private writeLedger(entries: readonly string[]): void {
    this.writeFile(this.ledger, [this.head, ...new Set(entries), ''].join('\n'));
  }

  /** `null` if nothing is there. A link or a folder matches no entry. */
  private entryOnDisk(path: string): string | null {
    const file = join(this.root, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats === undefined) return null;
    return stats.isFile() ? entryOf(path, readFileSync(file)) : path;
  }

  private writeFile(path: string, content: string | Uint8Array): void {
    writeWhole(join(this.root, path), content, { flush: false });
  }
}

function entryOf(path: string, content: string | Uint8Array): string {
  return `${createHash('sha256').update(content).digest('hex')} ${path}`;
}
