import { translated } from '../../../src/view/core/Language.js';
import { englishHint, frenchHint, listed } from '../../../src/view/core/text/grammar.js';
import { excerpt } from '../../../src/view/core/text/printable.js';

const french = {
  summary: 'Montre où est chaque patron de conception, et pourquoi.',
  options: {
    project: 'Le dossier du projet. Par défaut, celui où vous êtes.',
    game: 'Lit plutôt un programme de pookemon : la dernière étape de ce jeu.',
    step: "Lit l'étape K de ce jeu.",
    json: 'Écrit le résultat en JSON.',
  },
  howToRead: (command: string): string => `Pour en lire un : ${command}`,
  alsoIn: (games: readonly string[]): string => `Les autres jeux, avec --game : ${listed(games, 'et')}.`,
  unknown: (typed: string, nearest: string | null, valid: readonly string[]): string =>
    `Patron inconnu : « ${excerpt(typed)} ».${frenchHint(nearest, valid)}`,
  inOtherGames: (typed: string, game: string, others: readonly string[]): string =>
    `${game} n'utilise pas le patron « ${excerpt(typed)} ». Essayez --game ${listed(others, 'ou')}.`,
};

export type PatternsMessages = Readonly<typeof french>;

const english: PatternsMessages = {
  summary: 'Shows where each design pattern is, and why.',
  options: {
    project: "The project's folder. By default, the one that you are in.",
    game: "Reads a program of pookemon instead: this game's last step.",
    step: 'Reads step K of that game.',
    json: 'Writes the result as JSON.',
  },
  howToRead: (command) => `To read one: ${command}`,
  alsoIn: (games) => `The other games, with --game: ${listed(games, 'and')}.`,
  unknown: (typed, nearest, valid) => `Unknown pattern: "${excerpt(typed)}".${englishHint(nearest, valid)}`,
  inOtherGames: (typed, game, others) =>
    `${game} does not use the pattern "${excerpt(typed)}". Try --game ${listed(others, 'or')}.`,
};

export const PATTERNS_MESSAGES = translated<PatternsMessages>({ fr: french, en: english });
