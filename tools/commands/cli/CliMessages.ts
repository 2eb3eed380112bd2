import { translated } from '../../../src/view/core/Language.js';
import { englishCount, englishHint, frenchCount, frenchHint } from '../../../src/view/core/text/grammar.js';
import { excerpt } from '../../../src/view/core/text/printable.js';

/** What a word of the command line should have been. */
export type WordKind = 'command' | 'option' | 'game' | 'variant' | 'player' | 'scenario' | 'value';

const UNKNOWN: Readonly<Record<WordKind, string>> = {
  command: 'Commande ou jeu inconnu',
  option: 'Option inconnue',
  game: 'Jeu inconnu',
  variant: 'Variante inconnue',
  player: 'Joueur inconnu',
  scenario: 'Scénario inconnu',
  value: 'Valeur inconnue',
};

/** The help of the program, and its answers to a wrong call. */
const french = {
  timeLeft: (time: string): string => `encore ${time}`,
  introduction:
    'POOkemon : des jeux pour apprendre la programmation objet. Sans commande, pookemon lance une partie. (English: --lang en)',
  commandsTitle: 'Commandes',
  optionsTitle: 'Options',
  moreHelp: "Les options d'une commande : pookemon COMMANDE --help",
  help: "Affiche l'aide.",
  /** Messages name the command `pookemon`, which a clone does not have. */
  throughNpm: 'Avec npm, « pookemon … » se tape « npm start -- … », sans oublier les tirets.',
  lang: 'La langue : français (par défaut) ou anglais.',
  version: 'Affiche le numéro de version.',
  humanCannotSimulate:
    'Une simulation ne fait jouer que des stratégies. Pour jouer vous-même : pookemon play',
  games: (names: readonly string[]): string => `Jeux : ${names.join(', ')}, ou le chemin d'un jeu à vous.`,
  /** `nearest` is the valid word that was most likely meant, if one is close. */
  unknown: (kind: WordKind, word: string, nearest: string | null, valid: readonly string[]): string =>
    `${UNKNOWN[kind]} : « ${excerpt(word)} ».` +
    (frenchHint(nearest, valid, Infinity) || " Ce jeu n'en a pas."),
  extraWord: (word: string): string => `« ${excerpt(word)} » est de trop. Pour l'aide : pookemon --help`,
  missingValue: (option: string): string => `Il manque une valeur après --${option}.`,
  unwantedValue: (option: string): string => `--${option} ne prend pas de valeur.`,
  notAnInteger: (option: string, value: string, min: number, max: number): string =>
    `--${option} attend un entier de ${min} à ${max}, et non « ${excerpt(value)} ».`,
  badOption: (option: string, cause: string): string => `--${option} : ${cause}`,
  optionOfOtherGame: (option: string, game: string): string =>
    `Le jeu ${game} n'a pas d'option --${option} : elle appartient à un autre jeu.`,
  impliedRule: (implied: string, chosen: string): string =>
    `Ces réglages ou ce scénario demandent la variante ${implied}, que ${chosen} contredit.`,
  seatCount: (given: number, min: number, max: number): string =>
    `--players donne ${frenchCount(given, 'joueur')} ; il en faut ${min === max ? min : `de ${min} à ${max}`}, séparés par des virgules.`,
};

export type CliMessages = Readonly<typeof french>;

const english: CliMessages = {
  timeLeft: (time) => `${time} left`,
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
    `Unknown ${kind === 'command' ? 'command or game' : kind}: "${excerpt(word)}".` +
    (englishHint(nearest, valid, Infinity) || ' This game has none.'),
  extraWord: (word) => `"${excerpt(word)}" is one word too many. For help: pookemon --help`,
  missingValue: (option) => `--${option} needs a value.`,
  unwantedValue: (option) => `--${option} takes no value.`,
  notAnInteger: (option, value, min, max) =>
    `--${option} expects an integer from ${min} to ${max}, not "${excerpt(value)}".`,
  badOption: (option, cause) => `--${option}: ${cause}`,
  optionOfOtherGame: (option, game) =>
    `The game ${game} has no option --${option}: it belongs to another game.`,
  impliedRule: (implied, chosen) =>
    `These settings or this scenario need the variant ${implied}, which ${chosen} contradicts.`,
  seatCount: (given, min, max) =>
    `--players names ${englishCount(given, 'player')}; it takes ${min === max ? min : `${min} to ${max}`}, separated by commas.`,
};

export const CLI_MESSAGES = translated<CliMessages>({ fr: french, en: english });
