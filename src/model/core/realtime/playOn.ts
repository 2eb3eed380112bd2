import type { GameTypes } from '../GameTypes.js';
import { itemAt } from '../lists.js';
import type { RecordedMove } from '../MatchRecord.js';
import type { RealTimeGame } from './RealTimeGame.js';

/** Takes a game to the start of a later tick, with each move at its own. Says how many of the moves it played. */
export function playOn<G extends GameTypes>(
  game: RealTimeGame<G>,
  moves: readonly RecordedMove<G>[],
  lastTick: number,
): number {
  let played = 0;
  for (let tick = game.ticks; tick < lastTick && game.result() === null; tick++) {
    while (moves[played]?.turn === tick) game.play(itemAt(moves, played++).move);
    game.tick();
  }
  return played;
}
