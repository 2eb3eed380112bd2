import { englishCount } from '../text/grammar.js';
import type { SimulationMessages } from './SimulationMessages.js';

export const english: SimulationMessages = {
  summary: 'Has strategies play one another, and counts.',
  options: { games: 'The number of games (1000 by default).', json: 'Writes the result as JSON.' },
  draws: 'Draws',
  firstPlayerWins: 'Wins of whoever goes first',
  means: 'Means per game',
  title: (game, { games, seed }) => `${game} · ${englishCount(games, 'game')}, seed ${seed}`,
  winsOf: (number, player) => `Wins of player ${number} (${player})`,
  speed: (gamesPerSecond) => `${englishCount(gamesPerSecond, 'game')} a second`,
};
