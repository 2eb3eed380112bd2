import type { FileName } from './FileName.js';
import { isBlank, missingParts } from './missingParts.js';
import { type Candidate, WeeklyFinder } from './WeeklyFinder.js';

const TEXT = /\.(md|markdown|txt)$/i;

/** What a word processor or a typesetter saves. It is handed in, and not read. */
export const DOCUMENT = /\.(pdf|docx?|odt)$/i;

const REPORT = /^(rapports?|reports?|cr|compte|comptes|compterendu)$/;
const SUBJECTS_WORD = /^(rendus?|semaine|sem|s|week|finale?|de|du|la|projet|conception|\d+)$/;
const SOMETHING_ELSE =
  /^(notes?|consignes?|sujets?|enonce|bareme|modele|template|exemples?|brouillons?|todo|lecons?)$/;

/** Maven, Gradle and Jest write reports of their own there. */
const BUILT = /(^|\/)(target|build|dist|coverage)\//;

/** The ranks of a candidate. */
const NAMED = 0;
const LIKELY = 1;
const README = 2;

/** A report says so by its name or its folder, or else has the parts that the subject asks for. */
export class ReportFinder extends WeeklyFinder {
  protected readonly kind = 'report';

  protected couldBe(name: FileName): boolean {
    if (name.mentions(SOMETHING_ELSE) || BUILT.test(name.path)) return false;
    return TEXT.test(name.path) || (DOCUMENT.test(name.path) && (isLikely(name) || hasSubjectsWords(name)));
  }

  protected async weigh(names: readonly FileName[]): Promise<Candidate[]> {
    const texts = await this.tree.skim(names.map(({ path }) => path).filter((path) => TEXT.test(path)));
    return names.flatMap((name) => {
      const text = texts.get(name.path);
      const rank = rankOf(name, text);
      return rank === null ? [] : [{ name, rank, isHollow: text !== undefined && isBlank(text) }];
    });
  }

  /** A text and the PDF that was printed from it are one report. So are a PDF and its Word file. */
  protected override distinct(candidates: readonly Candidate[]): string[] {
    const form = ({ path }: FileName): number =>
      [TEXT, /\.pdf$/i, DOCUMENT].findIndex((end) => end.test(path));
    const isTwin = ({ name }: Candidate): boolean =>
      candidates.some((other) => other.name.stem === name.stem && form(other.name) < form(name));
    return super.distinct(candidates.filter((candidate) => !isTwin(candidate)));
  }
}

function rankOf(name: FileName, text: string | undefined): number | null {
  const hasTheParts = text !== undefined && missingParts(text).length <= 1;
  if (name.words.includes('readme')) return hasTheParts ? README : null;
  if (isNamed(name) || (hasTheParts && name.week !== null)) return NAMED;
  return isLikely(name) || hasSubjectsWords(name) || hasTheParts ? LIKELY : null;
}

/** `rapport.md`, `Rapport_S2.pdf`, `rapports/semaine2.txt`, `rapports/rapport-v2.md`, `rapport_rendu2_ana.pdf`. */
function isNamed(name: FileName): boolean {
  const isCalledReport = name.words.some((word) => REPORT.test(word));
  const isFiledAsReport = name.folderWords.some((word) => REPORT.test(word));
  if ((isCalledReport && isFiledAsReport) || /^semaine \d+$/.test(name.words.join(' '))) return true;
  return (isCalledReport || isFiledAsReport) && (hasSubjectsWords(name) || name.week !== null);
}

function isLikely(name: FileName): boolean {
  return name.mentions(REPORT);
}

function hasSubjectsWords({ words }: FileName): boolean {
  const isKnown = (word: string): boolean => REPORT.test(word) || SUBJECTS_WORD.test(word);
  return words.every(isKnown) && words.some((word) => !/^\d+$/.test(word));
}
