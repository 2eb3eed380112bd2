import { translated } from '../../../../src/view/core/Language.js';

/** What the commands that start, resume and describe a game say of themselves. */
const french = {
  summaries: {
    play: 'Joue une partie.',
    resume: 'Reprend une partie : par défaut, la dernière inachevée.',
    replay: 'Rediffuse une partie : par défaut, la dernière.',
    rules: 'Affiche les règles, variantes, stratégies et scénarios.',
  },
  options: {
    game: "Le jeu dont on cherche la partie : son nom, ou le chemin d'un jeu à vous.",
    seed: 'La graine du hasard : la même graine donne la même partie.',
    rules: 'Les variantes des règles (voir pookemon rules).',
    players: "Qui joue à chaque place : human, une stratégie, ou le fichier d'une stratégie.",
    config: "Un fichier de réglages. Les options l'emportent sur lui.",
    scenario: 'La position de départ : un fichier, ou un scénario fourni.',
    save: 'Le fichier où sauvegarder la partie.',
    explain: 'Montre le travail des patrons de conception, ligne à ligne.',
    sequence: 'Écrit le dernier tour complet en diagramme de séquence PlantUML.',
    view: 'Où montrer un jeu en temps réel : dans une page (par défaut) ou dans le terminal.',
    port: 'Le port de la page, sur cette machine seulement. Par défaut, un port libre.',
    'no-open': "Affiche l'adresse de la page sans ouvrir le navigateur.",
  },
  turnBasedHasNoPage: (option: string, game: string): string =>
    `--${option} ne vaut que pour une page, et ${game} se joue dans le terminal.`,
  headings: {
    moves: 'Commandes',
    variants: 'Variantes (--rules)',
    strategies: 'Stratégies (--players)',
    settings: 'Réglages',
    scenarios: 'Scénarios (--scenario)',
  },
};

export type MatchMessages = Readonly<typeof french>;

const english: MatchMessages = {
  summaries: {
    play: 'Plays a game.',
    resume: 'Goes on with a game: by default, the latest unfinished one.',
    replay: 'Shows a game again: by default, the latest.',
    rules: 'Shows the rules, variants, strategies and scenarios.',
  },
  options: {
    game: 'The game whose save is wanted: its name, or the path of your own.',
    seed: 'The seed of chance: the same seed gives the same game.',
    rules: 'The variants of the rules (see pookemon rules).',
    players: "Who plays at each seat: human, a strategy, or a strategy's file.",
    config: 'A file of settings. Options win over it.',
    scenario: 'The position to start from: a file, or a supplied scenario.',
    save: 'The file to save the game in.',
    explain: 'Shows the design patterns at work, line by line.',
    sequence: 'Writes the last complete turn as a PlantUML sequence diagram.',
    view: 'Where to show a real-time game: in a page (the default) or in the terminal.',
    port: "The page's port, on this machine only. By default, a free one.",
    'no-open': "Prints the page's address without opening the browser.",
  },
  turnBasedHasNoPage: (option, game) =>
    `--${option} is only for a page, and ${game} is played in the terminal.`,
  headings: {
    moves: 'What to type',
    variants: 'Variants (--rules)',
    strategies: 'Strategies (--players)',
    settings: 'Settings',
    scenarios: 'Scenarios (--scenario)',
  },
};

export const MATCH_MESSAGES = translated<MatchMessages>({ fr: french, en: english });
