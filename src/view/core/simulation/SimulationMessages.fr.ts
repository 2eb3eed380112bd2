import { frenchCount } from '../text/grammar.js';
import type { SimulationMessages } from './SimulationMessages.js';

export const french: SimulationMessages = {
  summary: 'Fait jouer des stratégies entre elles, et compte.',
  options: { games: 'Le nombre de parties (1000 par défaut).', json: 'Écrit le résultat en JSON.' },
  draws: 'Matchs nuls',
  firstPlayerWins: 'Victoires de celui qui commence',
  means: 'Moyennes par partie',
  title: (game, { games, seed }) => `${game} · ${frenchCount(games, 'partie')}, graine ${seed}`,
  winsOf: (number, player) => `Victoires du joueur ${number} (${player})`,
  speed: (gamesPerSecond) => `${frenchCount(gamesPerSecond, 'partie')} par seconde`,
};
