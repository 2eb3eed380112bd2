import { posix } from 'node:path';
import { plainWords } from '../../../src/controller/core/words/spelling.js';

const BEFORE_A_WEEK = /^(rendu|semaine|sem|s|week|rapport|report|uml|diagram|diagramme|classe)s?$/;
const WEEK = /^0?[1-9]\d?$/;
const FINAL = /^finale?$/;

/** What the path of a file says of it, however students spell it: `Rendu_2`, `rapportS2`, `uml/S02/classes`. */
export class FileName {
  public readonly stem: string = this.path.replace(/\.[^./]+$/, '');
  public readonly words: readonly string[] = wordsOf(posix.basename(this.stem));
  public readonly folderWords: readonly string[] = wordsOf(posix.dirname(this.path));
  public readonly week: number | null = weekIn([...this.folderWords, ...this.words]);
  public readonly isFinal: boolean = this.week === null && this.words.some((word) => FINAL.test(word));

  public constructor(public readonly path: string) {}

  /** Whether a word of the name, or of a folder, is one of these. */
  public mentions(words: RegExp): boolean {
    return [...this.folderWords, ...this.words].some((word) => words.test(word));
  }
}

function wordsOf(name: string): string[] {
  return plainWords(
    name.normalize().replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' '),
  );
}

function weekIn(words: readonly string[]): number | null {
  const week = words.findLast((word, index) => WEEK.test(word) && BEFORE_A_WEEK.test(words[index - 1] ?? ''));
  return week === undefined ? null : Number(week);
}
