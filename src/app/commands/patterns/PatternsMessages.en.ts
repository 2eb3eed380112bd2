import { listed } from '../../../view/core/text/grammar.js';
import { excerpt } from '../../../view/core/text/printable.js';
import type { PatternsMessages } from './PatternsMessages.js';

export const english: PatternsMessages = {
  summary: 'Shows where each design pattern is, and why.',
  game: 'The game whose patterns to read.',
  unknown: (typed, nearest, valid) =>
    `Unknown pattern: "${excerpt(typed)}". ` +
    (nearest === null ? `Choose among ${listed(valid, 'or')}.` : `Did you mean "${nearest}"?`),
  inOtherGames: (typed, game, others) =>
    `${game} does not use the pattern "${excerpt(typed)}". Try --game ${listed(others, 'or')}.`,
};
