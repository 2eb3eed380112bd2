import type { Localised } from '../../src/view/core/Language.js';
import type { Exchange, JuryQuestion, PatternNote, PatternProse } from './GameGuide.js';

/** A game's notes, in the order of the proofs: for each pattern, its excerpt and the title of its test. */
export function notesFrom<Pattern extends string>(
  { fr, en }: Localised<Readonly<Record<Pattern, PatternProse>>>,
  proofs: Readonly<Record<Pattern, readonly [excerpt: string, test: string]>>,
): Record<string, PatternNote> {
  const notes: Record<string, PatternNote> = {};
  for (const pattern in proofs) {
    const [excerpt, test] = proofs[pattern];
    notes[pattern] = { prose: { fr: fr[pattern], en: en[pattern] }, excerpt, test };
  }
  return notes;
}

/** In the order in which they are written. */
export function questionsFrom(
  { fr, en }: Localised<Readonly<Record<string, Exchange>>>,
  firstSteps: Readonly<Record<string, number>> = {},
): JuryQuestion[] {
  return Object.entries(fr).map(([topic, asked]) => ({
    fr: asked,
    en: en[topic] ?? asked,
    fromStep: firstSteps[topic],
  }));
}
