import { englishCount, listed } from '../text/grammar.js';
import { excerpt } from '../text/printable.js';
import type { CliMessages } from './CliMessages.js';

function hint(nearest: string | null, valid: readonly string[]): string {
  if (nearest !== null) return `Did you mean "${nearest}"?`;
  return valid.length > 0 ? `Choose ${listed(valid, 'or')}.` : 'This game has none.';
}

export const english: CliMessages = {
  introduction:
    'POOkemon: games for learning object-oriented programming. With no command, pookemon starts a game.',
  commandsTitle: 'Commands',
  optionsTitle: 'Options',
  moreHelp: 'The options of a command: pookemon COMMAND --help',
  help: 'Shows the help.',
  throughNpm: 'With npm, type "npm start -- …" for "pookemon …", and mind the dashes.',
  lang: 'The language: French (the default) or English.',
  version: 'Shows the version number.',
  humanCannotSimulate: 'Only strategies play in a simulation. To play yourself: pookemon play',
  games: (names) => `Games: ${names.join(', ')}, or the path of your own.`,
  unknown: (kind, word, nearest, valid) =>
    `Unknown ${kind === 'command' ? 'command or game' : kind}: "${excerpt(word)}". ` + hint(nearest, valid),
  extraWord: (word) => `"${excerpt(word)}" is one word too many. For help: pookemon --help`,
  missingValue: (option) => `--${option} needs a value.`,
  unwantedValue: (option) => `--${option} takes no value.`,
  notAnInteger: (option, value, min, max) =>
    `--${option} expects an integer from ${min} to ${max}, not "${excerpt(value)}".`,
  badOption: (option, cause) => `--${option}: ${cause}`,
  optionOfOtherGame: (option, game) =>
    `The game ${game} has no option --${option}: it belongs to another game.`,
  conflictingRules: (first, second) =>
    `The variants ${first} and ${second} contradict each other: choose one.`,
  impliedRule: (implied, chosen) =>
    `These settings or this scenario need the variant ${implied}, which ${chosen} contradicts.`,
  seatCount: (given, min, max) =>
    `--players names ${englishCount(given, 'player')}; it takes ${min === max ? min : `${min} to ${max}`}, separated by commas.`,
};
