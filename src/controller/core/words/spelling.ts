import { distance } from 'fastest-levenshtein';

/** The words of a text as a plain keyboard types them: "Nidoran♀" gives `nidoran f`, "M. Mime" `m mime`. */
export function plainWords(text: string): string[] {
  const spelt = text.toLowerCase().replaceAll('♀', ' f').replaceAll('♂', ' m').replaceAll('œ', 'oe');
  const unaccented = spelt.normalize('NFKD').replace(/\p{M}/gu, '');
  return unaccented.match(/[\p{L}\p{N}+]+/gu) ?? [];
}

/** What is left of a name without its case, accents, spaces and punctuation. */
export function plain(text: string): string {
  return plainWords(text).join('');
}

/** The name that a text spells, whatever its case, accents and spacing. */
export function spelledName<Name extends string>(text: string, names: readonly Name[]): Name | undefined {
  const wanted = plain(text);
  return names.find((name) => plain(name) === wanted);
}

/** The word that was most likely meant, or `null` if none is close. */
export function nearest(text: string, words: readonly string[]): string | null {
  const wanted = plain(text.slice(0, 100));
  const gap = (word: string): number =>
    wanted.length > 2 && plain(word).startsWith(wanted) ? 1 : distance(wanted, plain(word));
  const [best] = words.toSorted((first, second) => gap(first) - gap(second));
  return best !== undefined && gap(best) <= Math.max(2, wanted.length / 2) ? best : null;
}
