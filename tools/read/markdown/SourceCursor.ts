/** From `start` up to, and without, `end`. */
export type Span = Readonly<{ start: number; end: number }>;

/** marked tells what a page holds, but not where. This finds its tokens again, in the order of the page. */
export class SourceCursor {
  private position = 0;

  public constructor(private readonly source: string) {}

  /** Word by word, since a token's text has lost its indentation, its `>` margin and the `\` of a cell's `\|`. */
  public passWords(raw: string): Span {
    return this.pass(raw.split(/[\s|]+/).filter((word) => word !== ''));
  }

  /** Letter by letter, for a label or an address, which have also lost their other backslashes. */
  public passLetters(text: string): Span {
    return this.pass(text.replace(/\s/g, ''));
  }

  private pass(pieces: Iterable<string>): Span {
    let start: number | null = null;
    for (const piece of pieces) {
      const index = this.source.indexOf(piece, this.position);
      if (index < 0) continue;
      start ??= index;
      this.position = index + piece.length;
    }
    return { start: start ?? this.position, end: this.position };
  }
}
