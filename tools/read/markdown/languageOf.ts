import type { Language } from '../../../src/view/core/Language.js';

const FRENCH = /(?<![\p{L}'’])(les?|la|des|du|une?|est|et|qui|que|dans|pour|pas|sur|au)(?!\p{L})/giu;
const ENGLISH = /\b(the|of|is|and|that|which|to|it|its|for|with|are|when)\b/gi;

/** By its commonest words, outside code. `null` for a text too short to tell. */
export function languageOf(text: string): Language | null {
  const prose = text.replace(/```[^]*?```|`[^`]*`/g, '');
  const lead = (prose.match(FRENCH)?.length ?? 0) - (prose.match(ENGLISH)?.length ?? 0);
  if (lead === 0) return null;
  return lead > 0 ? 'fr' : 'en';
}
