import { listed } from '../../../view/core/text/grammar.js';
import { excerpt } from '../../../view/core/text/printable.js';
import type { PatternsMessages } from './PatternsMessages.js';

export const french: PatternsMessages = {
  summary: 'Montre où est chaque patron de conception, et pourquoi.',
  game: 'Le jeu dont on lit les patrons.',
  unknown: (typed, nearest, valid) =>
    `Patron inconnu : « ${excerpt(typed)} ». ` +
    (nearest === null ? `Au choix : ${listed(valid, 'ou')}.` : `Vouliez-vous dire « ${nearest} » ?`),
  inOtherGames: (typed, game, others) =>
    `${game} n'utilise pas le patron « ${excerpt(typed)} ». Essayez --game ${listed(others, 'ou')}.`,
};
