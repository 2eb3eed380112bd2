/** A name, between quotes or not. Dots and `::` join the names of packages, classes and members. */
const NAME = /"[^"]+"|\.?[\p{L}\d_$]+(?:(?:\.|::|\\\\|\/)[\p{L}\d_$]+)*/uy;

/** Reads one line from left to right. Spaces between its parts mean nothing. */
export class Cursor {
  private position = 0;

  public constructor(private readonly text: string) {}

  public get isAtEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** Moves past what a sticky pattern matches here, and gives it. */
  public take(pattern: RegExp): string | null {
    pattern.lastIndex = this.position;
    const [taken] = pattern.exec(this.text) ?? [];
    if (taken === undefined) return null;
    this.advance(taken.length);
    return taken;
  }

  public name(): string | null {
    return this.take(NAME);
  }

  /** What stands between quotes. */
  public quoted(): string | null {
    return this.take(/"[^"]*"|“[^”]*”/y)?.slice(1, -1) ?? null;
  }

  /** Moves past `<K, List<V>>`, and says whether it was there. */
  public skipGenerics(): boolean {
    if (this.text[this.position] !== '<' || /[-<|.=]/.test(this.text.charAt(this.position + 1))) return false;
    let depth = 0;
    for (let end = this.position; end < this.text.length; end++) {
      if (this.text[end] === '<') depth++;
      if (this.text[end] === '>') depth--;
      if (depth > 0) continue;
      this.advance(end + 1 - this.position);
      return true;
    }
    return false;
  }

  public rest(): string {
    return this.take(/.*/sy) ?? '';
  }

  private advance(length: number): void {
    this.position += length;
    if (this.text[this.position] === ' ') this.position++;
  }
}
