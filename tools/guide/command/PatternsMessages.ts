import { translated } from '../../../src/view/core/Language.js';
import { englishHint, frenchHint, listed } from '../../../src/view/core/text/grammar.js';
import { excerpt } from '../../../src/view/core/text/printable.js';

const french = {
  summary: 'Montre où est chaque patron de conception, et pourquoi.',
  game: 'Le jeu dont on lit les patrons.',
  unknown: (typed: string, nearest: string | null, valid: readonly string[]): string =>
    `Patron inconnu : « ${excerpt(typed)} ».${frenchHint(nearest, valid)}`,
  inOtherGames: (typed: string, game: string, others: readonly string[]): string =>
    `${game} n'utilise pas le patron « ${excerpt(typed)} ». Essayez --game ${listed(others, 'ou')}.`,
};

export type PatternsMessages = Readonly<typeof french>;

const english: PatternsMessages = {
  summary: 'Shows where each design pattern is, and why.',
  game: 'The game whose patterns to read.',
  unknown: (typed, nearest, valid) => `Unknown pattern: "${excerpt(typed)}".${englishHint(nearest, valid)}`,
  inOtherGames: (typed, game, others) =>
    `${game} does not use the pattern "${excerpt(typed)}". Try --game ${listed(others, 'or')}.`,
};

export const PATTERNS_MESSAGES = translated<PatternsMessages>({ fr: french, en: english });
