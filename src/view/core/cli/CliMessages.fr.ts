import { frenchCount, listed } from '../text/grammar.js';
import { excerpt } from '../text/printable.js';
import type { CliMessages, WordKind } from './CliMessages.js';

const UNKNOWN: Readonly<Record<WordKind, string>> = {
  command: 'Commande ou jeu inconnu',
  option: 'Option inconnue',
  game: 'Jeu inconnu',
  variant: 'Variante inconnue',
  player: 'Joueur inconnu',
  scenario: 'Scénario inconnu',
  value: 'Valeur inconnue',
};

function hint(nearest: string | null, valid: readonly string[]): string {
  if (nearest !== null) return `Vouliez-vous dire « ${nearest} » ?`;
  return valid.length > 0 ? `Au choix : ${listed(valid, 'ou')}.` : "Ce jeu n'en a pas.";
}

export const french: CliMessages = {
  introduction:
    'POOkemon : des jeux pour apprendre la programmation objet. Sans commande, pookemon lance une partie. (English: --lang en)',
  commandsTitle: 'Commandes',
  optionsTitle: 'Options',
  moreHelp: "Les options d'une commande : pookemon COMMANDE --help",
  help: "Affiche l'aide.",
  throughNpm: 'Avec npm, « pookemon … » se tape « npm start -- … », sans oublier les tirets.',
  lang: 'La langue : français (par défaut) ou anglais.',
  version: 'Affiche le numéro de version.',
  humanCannotSimulate:
    'Une simulation ne fait jouer que des stratégies. Pour jouer vous-même : pookemon play',
  games: (names) => `Jeux : ${names.join(', ')}, ou le chemin d'un jeu à vous.`,
  unknown: (kind, word, nearest, valid) => `${UNKNOWN[kind]} : « ${excerpt(word)} ». ` + hint(nearest, valid),
  extraWord: (word) => `« ${excerpt(word)} » est de trop. Pour l'aide : pookemon --help`,
  missingValue: (option) => `Il manque une valeur après --${option}.`,
  unwantedValue: (option) => `--${option} ne prend pas de valeur.`,
  notAnInteger: (option, value, min, max) =>
    `--${option} attend un entier de ${min} à ${max}, et non « ${excerpt(value)} ».`,
  badOption: (option, cause) => `--${option} : ${cause}`,
  optionOfOtherGame: (option, game) =>
    `Le jeu ${game} n'a pas d'option --${option} : elle appartient à un autre jeu.`,
  conflictingRules: (first, second) =>
    `Les variantes ${first} et ${second} se contredisent : choisissez-en une.`,
  impliedRule: (implied, chosen) =>
    `Ces réglages ou ce scénario demandent la variante ${implied}, que ${chosen} contredit.`,
  seatCount: (given, min, max) =>
    `--players donne ${frenchCount(given, 'joueur')} ; il en faut ${min === max ? min : `de ${min} à ${max}`}, séparés par des virgules.`,
};
