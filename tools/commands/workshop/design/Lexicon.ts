import { plainWords } from '../../../../src/controller/core/words/spelling.js';

/** `- Hand : hand, main`. */
const ENTRY = /^- (\w+) : (.+)$/gm;

/** The names that a student may give to each notion of a game, in English or in French. */
export class Lexicon {
  private readonly spellings: ReadonlyMap<string, readonly string[][]>;

  public constructor(text: string) {
    const entries = [...text.matchAll(ENTRY)];
    this.spellings = new Map(
      entries.map(([, notion = '', names = '']) => [notion, names.split(', ').map(wordsOf)]),
    );
  }

  /** Whether a name holds all the words of one of a notion's spellings. */
  public mentions(name: string, notion: string): boolean {
    const spellings = this.spellings.get(notion);
    if (spellings === undefined) throw new Error(`The course has no words for ${notion}`);
    const words = wordsOf(name);
    return spellings.some((spelling) => spelling.every((word) => words.includes(word)));
  }

  /** The first notion that a class's name mentions: the list has `PokemonFactory` before `Pokemon`. */
  public notionOf(name: string): string | undefined {
    return [...this.spellings.keys()].find((notion) => this.mentions(name, notion));
  }
}

/** Without case, accents or plurals. */
function wordsOf(name: string): string[] {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');
  return plainWords(spaced).map((word) => word.replace(/(?<=..)[sx]$/, ''));
}
