import { translated } from '../../../../../src/view/core/Language.js';
import { englishCount, frenchCount } from '../../../../../src/view/core/text/grammar.js';
import { excerpt } from '../../../../../src/view/core/text/printable.js';

/** The words of `simulate` and `tournament`. A figure given as text is already written in the language. */
const french = {
  summaries: {
    simulate: 'Fait jouer des stratégies entre elles, et compte.',
    tournament: 'Oppose chaque stratégie à toutes les autres, et les classe.',
  },
  options: {
    games: 'Le nombre de parties (1000 par défaut).',
    gamesPerPair: 'Le nombre de parties de chaque paire (1000 par défaut).',
    seed: 'La graine dont dérive celle de chaque partie (1 par défaut).',
    players: "Qui joue à chaque place : une stratégie, ou le fichier d'une stratégie.",
    entrants: 'Les stratégies, leurs fichiers ou un dossier (par défaut, toutes celles du jeu).',
    workers: "Le nombre de fils d'exécution (par défaut, un par cœur si le calcul est long).",
    events: 'Écrit tous les événements dans ce fichier, en JSON Lines.',
    json: 'Écrit le résultat en JSON.',
  },
  forfeitOption: 'Une stratégie qui échoue perd la partie, et le tournoi continue.',
  wins: 'Victoires',
  rate: 'Taux',
  interval: 'Intervalle à 95 %',
  draws: 'Matchs nuls',
  losses: 'Défaites',
  edgeTitle: 'Avantage de celui qui commence',
  means: 'Moyennes par partie',
  gamesToWatch: 'Graines de parties à revoir',
  crossTable: 'Victoires de chaque ligne contre chaque colonne',
  seedWord: 'GRAINE',
  tooFewEntrants: 'Un tournoi demande au moins deux stratégies : --players a,b,c',
  notAnEventFile:
    "ce fichier existe, et n'est pas un fichier d'événements. Il n'est pas écrasé : choisissez un autre nom.",
  title: (game: string, games: number, seed: number): string =>
    `${game} · ${frenchCount(games, 'partie')}, graine ${seed}`,
  range: (from: string, to: string): string => `${from} à ${to}`,
  edge: (points: string, interval: string, share: string): string =>
    `${points} ${/^\D*[01],/.test(points) ? 'point' : 'points'} (${interval}) : ${share} des victoires.`,
  length: (measure: string): string => `Durée des parties (${measure.toLowerCase()})`,
  shortest: (length: string): string => `La plus courte (${length})`,
  longest: (length: string): string => `La plus longue (${length})`,
  firstSetback: (number: number): string => `La première que le joueur ${number} ne gagne pas`,
  speed: (gamesPerSecond: string): string => `Parties par seconde : ${gamesPerSecond}`,
  interrupted: (finished: number, planned: number): string =>
    `Interrompu après ${frenchCount(finished, 'partie')} sur ${planned}.`,
  repeatedEntrant: (player: string): string => `--players nomme deux fois « ${excerpt(player)} ».`,
  forfeited: (player: string, games: number, isOut: boolean): string =>
    `${player} perd ${frenchCount(games, 'partie')} par forfait${isOut ? ' (hors tournoi)' : ''}.`,
};

export type SimulationMessages = Readonly<typeof french>;

const english: SimulationMessages = {
  summaries: {
    simulate: 'Has strategies play one another, and counts.',
    tournament: 'Has each strategy meet all the others, and ranks them.',
  },
  options: {
    games: 'The number of games (1000 by default).',
    gamesPerPair: 'The number of games for each pair (1000 by default).',
    seed: "The seed from which each game's own is derived (1 by default).",
    players: "Who plays each seat: a strategy, or a strategy's file.",
    entrants: "The strategies, their files or a folder (by default, all of the game's).",
    workers: 'The number of threads (by default, one a core if the run is long).',
    events: 'Writes every event to this file, as JSON Lines.',
    json: 'Writes the result as JSON.',
  },
  forfeitOption: 'A strategy that fails loses that game, and the tournament goes on.',
  wins: 'Wins',
  rate: 'Rate',
  interval: '95% interval',
  draws: 'Draws',
  losses: 'Losses',
  edgeTitle: "First player's edge",
  means: 'Means per game',
  gamesToWatch: 'Seeds of games to watch',
  crossTable: "Each row's wins against each column",
  seedWord: 'SEED',
  tooFewEntrants: 'A tournament takes at least two strategies: --players a,b,c',
  notAnEventFile:
    'this file exists, and is not a file of events. It is not overwritten: choose another name.',
  title: (game, games, seed) => `${game} · ${englishCount(games, 'game')}, seed ${seed}`,
  range: (from, to) => `${from} to ${to}`,
  edge: (points, interval, share) => `${points} points (${interval}): ${share} of the wins.`,
  length: (measure) => `Length of the games (${measure.toLowerCase()})`,
  shortest: (length) => `The shortest (${length})`,
  longest: (length) => `The longest (${length})`,
  firstSetback: (number) => `The first that player ${number} does not win`,
  speed: (gamesPerSecond) => `Games a second: ${gamesPerSecond}`,
  interrupted: (finished, planned) =>
    `Interrupted after ${englishCount(finished, 'game')} out of ${planned}.`,
  repeatedEntrant: (player) => `--players names "${excerpt(player)}" twice.`,
  forfeited: (player, games, isOut) =>
    `${player} forfeits ${englishCount(games, 'game')}${isOut ? ' (out of the tournament)' : ''}.`,
};

export const SIMULATION_MESSAGES = translated<SimulationMessages>({ fr: french, en: english });
