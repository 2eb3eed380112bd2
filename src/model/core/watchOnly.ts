import type { GameTypes } from './GameTypes.js';
import type { ReadonlyGame } from './ReadonlyGame.js';

/** The game as a view is handed it. A type stops at the compiler: this object really has no way to play. */
export function watchOnly<G extends GameTypes>(game: ReadonlyGame<G>): ReadonlyGame<G> {
  return {
    watch: (audience, observer) => {
      game.watch(audience, observer);
    },
    viewFor: (audience) => game.viewFor(audience),
    result: () => game.result(),
  };
}
