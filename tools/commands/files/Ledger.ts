import { createHash } from 'node:crypto';

const ENTRY = /^[0-9a-f]{64} (.+)$/;

/** The fingerprints of the files that one job wrote in a folder. It is kept there, as a hidden file. */
export class Ledger {
  public readonly name: string = `.${this.job}`;
  private readonly head: string = `# What pookemon ${this.job} wrote here. It replaces and removes nothing else.`;
  private readonly entries = new Map<string, string>();

  public constructor(private readonly job: string) {}

  public get paths(): string[] {
    return [...new Set(this.entries.values())];
  }

  public get text(): string {
    return [this.head, ...this.entries.keys(), ''].join('\n');
  }

  /** A file of the user's may bear the same name. */
  public isLedger(text: string): boolean {
    return text.startsWith(`${this.head}\n`);
  }

  /** No entry leads out of the folder. */
  public load(text: string): void {
    for (const line of text.split('\n')) {
      const [, path] = ENTRY.exec(line) ?? [];
      const leadsOut = path?.split(/[\\/]/).some((name) => name === '..' || name === '');
      if (path !== undefined && !leadsOut) this.entries.set(line, path);
    }
  }

  public has(path: string, content: string | Uint8Array): boolean {
    return this.entries.has(entryOf(path, content));
  }

  public add(path: string, content: string | Uint8Array): void {
    this.entries.set(entryOf(path, content), path);
  }

  public forget(paths: ReadonlySet<string>): void {
    for (const [entry, path] of this.entries) if (paths.has(path)) this.entries.delete(entry);
  }
}

function entryOf(path: string, content: string | Uint8Array): string {
  return `${createHash('sha256').update(content).digest('hex')} ${path}`;
}
