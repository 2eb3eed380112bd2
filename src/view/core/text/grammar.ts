/** "1 carte", "2 cartes". In French, zero is singular. */
export function frenchCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count < 2 ? singular : plural}`;
}

export function englishCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "a, b et c". */
export function listed(items: readonly string[], conjunction: string): string {
  const last = items.at(-1) ?? '';
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${last}` : last;
}

/** What follows an unknown word: the nearest one or, unless they are too many to read, all that are known. */
export function frenchHint(nearest: string | null, known: readonly string[], most = 30): string {
  if (nearest !== null) return ` Vouliez-vous dire « ${nearest} » ?`;
  return known.length > 0 && known.length <= most ? ` Au choix : ${listed(known, 'ou')}.` : '';
}

export function englishHint(nearest: string | null, known: readonly string[], most = 30): string {
  if (nearest !== null) return ` Did you mean "${nearest}"?`;
  return known.length > 0 && known.length <= most ? ` Choose ${listed(known, 'or')}.` : '';
}
