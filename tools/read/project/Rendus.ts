import { plain } from '../../../src/controller/core/words/spelling.js';
import type { Ref } from '../git/Repository.js';

/** `week` is `null` for a final rendu. */
export type Rendu = Ref & Readonly<{ week: number | null }>;

const NUMBERED = /^(?<word>rendu|semaine|week)[ _/-]*0?(?<week>[1-9]\d?)(?<rest>\D.*)?$/i;
const FINAL = /^(rendu)?(finale?)?$/;
const LOOKS_LIKE_ONE = /rendu|semaine|week|final/i;

/** The rank of a name that says more than its week. */
const DRAFT = 4;

/** Which branches and tags of a repository are its rendus. */
export class Rendus {
  /** One for each week, in order, then the final one. */
  public readonly all: readonly Rendu[];

  /** The names that speak of a rendu, and are not the one of their week. */
  public readonly others: readonly string[];

  public constructor(private readonly refs: readonly Ref[]) {
    // Of a branch's local and remote copies, the latest.
    const likeliestFirst = refs
      .flatMap(asRendu)
      .sort((left, right) => rankOf(left) - rankOf(right) || Date.parse(right.date) - Date.parse(left.date));
    const weekly = likeliestFirst
      .filter((rendu) => rendu === likeliestFirst.find(({ week }) => week === rendu.week))
      .sort((left, right) => (left.week ?? Infinity) - (right.week ?? Infinity));
    // Just before a final rendu, `rendu5_ana` is a draft of it.
    const isDraft = (rendu: Rendu, at: number): boolean =>
      weekly[at + 1]?.week === null && rankOf(rendu) === DRAFT;
    this.all = weekly.filter((rendu, at) => !isDraft(rendu, at));
    const names = new Set(refs.map(({ name }) => name).filter((name) => LOOKS_LIKE_ONE.test(name)));
    this.others = [...names].filter((name) => !this.all.some((rendu) => rendu.name === name));
  }

  public before(week: number): Rendu[] {
    return this.all.filter((rendu) => rendu.week !== null && rendu.week < week);
  }

  /** A branch that is plainly the rendu of this week, a local one first: `rendu2`, `Rendu_02`. */
  public branchOf(week: number): Rendu | undefined {
    const isPlain = (name: string): boolean => /^rendu\d+$/.test(plain(name));
    return this.refs.flatMap(asRendu).find((ref) => ref.week === week && !ref.isTag && isPlain(ref.name));
  }

  /** Git refuses a branch's short name if a tag bears it too. */
  public nameToPush(branch: string): string {
    return this.refs.some(({ name, isTag }) => isTag && name === branch) ? `refs/heads/${branch}` : branch;
  }
}

function asRendu(ref: Ref): Rendu[] {
  const week = NUMBERED.exec(ref.name)?.groups?.week;
  if (week !== undefined) return [{ ...ref, week: Number(week) }];
  return plain(ref.name) !== '' && FINAL.test(plain(ref.name)) ? [{ ...ref, week: null }] : [];
}

/** `rendu3`, `Rendu_3`, the tag `rendu3`, `semaine3`, and last `rendu3_brouillon`. */
function rankOf({ name, week, isTag }: Rendu): number {
  const { word = 'rendu', rest } = NUMBERED.exec(name)?.groups ?? {};
  if (week === null ? !/final/i.test(name) : rest !== undefined) return DRAFT;
  if (word.toLowerCase() !== 'rendu') return 3;
  if (isTag) return 2;
  return name === `rendu${week ?? ''}` ? 0 : 1;
}
