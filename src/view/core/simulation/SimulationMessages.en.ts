import { englishCount } from '../text/grammar.js';
import { excerpt } from '../text/printable.js';
import type { SimulationMessages } from './SimulationMessages.js';

export const english: SimulationMessages = {
  summaries: {
    simulate: 'Has strategies play one another, and counts.',
    tournament: 'Has each strategy meet all the others, and ranks them.',
  },
  options: {
    games: 'The number of games (1000 by default).',
    gamesPerPair: 'The number of games for each pair (1000 by default).',
    seed: "The seed from which each game's own is derived (1 by default).",
    players: "Who plays each seat: a strategy, or a strategy's file.",
    entrants: "The strategies, or their files (by default, all of the game's).",
    workers: 'The number of threads (by default, one a core if the run is long).',
    events: 'Writes every event to this file, as JSON Lines.',
    json: 'Writes the result as JSON.',
  },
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
  timeLeft: (time) => `${time} left`,
  interrupted: (finished, planned) =>
    `Interrupted after ${englishCount(finished, 'game')} out of ${planned}.`,
  repeatedEntrant: (player) => `--players names "${excerpt(player)}" twice.`,
};
