/** One thing that a right drawing says, whichever way it says it. Classes and roles are notions of the lexicon. */
export type Claim = Readonly<
  | { kind: 'class' | 'abstract'; from: string }
  | { kind: 'member' | 'parent' | 'no-parent' | 'no-link'; from: string; to: string }
  | { kind: 'children'; from: string; count: number }
  /** `via` is the role, or a class on the way. A bound that is `null` is not asked for. */
  | { kind: 'link'; from: string; to: string; via: string | null; min: number | null; max: number | null }
>;

/** The question is asked of a student whose drawing does not bear out the claim. */
export type DrawingRule = Readonly<{ claim: Claim; question: string }>;

const LINK = /^(\w+) --> (?:"(\d*)\.\.(\d*|n)" )?(\w+)(?: \((\w+)\))?$/;
const SIGNS = { a: 'member', hérite: 'parent', "n'hérite": 'no-parent', ignore: 'no-link' } as const;

/** A claim, then ` | `, then the question. The forms of a claim are in docs/atelier.md. */
export function readRule(text: string): DrawingRule {
  const [claim = '', question = ''] = text.split(' | ');
  return { claim: readClaim(claim), question };
}

function readClaim(text: string): Claim {
  const [, owner, min, max, held, via] = LINK.exec(text) ?? [];
  if (owner !== undefined && held !== undefined)
    return { kind: 'link', from: owner, to: held, via: via ?? null, min: boundOf(min), max: boundOf(max) };
  const words = text.split(' ');
  const [from = '', sign] = words;
  const to = words.at(-1) ?? '';
  if (sign === undefined) return { kind: 'class', from };
  if (sign === 'abstraite') return { kind: 'abstract', from };
  if (/^\d+$/.test(from)) return { kind: 'children', from: to, count: Number(from) };
  const kind = Object.entries(SIGNS).find(([word]) => word === sign)?.[1];
  if (kind === undefined) throw new Error(`This rule cannot be read: ${text}`);
  return { kind, from, to };
}

function boundOf(text = ''): number | null {
  if (text === '') return null;
  return text === 'n' ? Infinity : Number(text);
}
