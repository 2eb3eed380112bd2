import { inject, injectable } from 'inversify';
import type { Subject } from '../../../patterns/observer/Subject.js';
import { Game } from '../Game.js';
import { Dice } from '../garden/Dice.js';
import { ALMANAC, type FullAlmanac } from './garden/FullAlmanac.js';
import { FullGameManager } from './garden/FullGameManager.js';
import { Phase } from './Phase.js';
import type { PvzEvent } from './PvzEvent.js';
import type { Snapshot } from './Snapshot.js';

/** The program's game, and the manager behind it. */
export type Garden = Readonly<{ game: Game; manager: FullGameManager }>;

@injectable()
export class GardenFactory {
  public constructor(@inject(ALMANAC) protected readonly almanac: FullAlmanac) {}

  /** The program has no menu of terrains: behind that one, its game waits in the menu of plants. */
  public restore(snapshot: Snapshot, events: Subject<PvzEvent>): Garden {
    const manager = new FullGameManager(snapshot.settings, new Dice(snapshot.random), this.almanac, events);
    const game = new Game(manager);
    game.restore({
      phase: snapshot.phase === Phase.TerrainMenu ? 'plant-menu' : snapshot.phase,
      garden: snapshot,
    });
    return { game, manager };
  }

  /** For the copies of a game, of which nothing is to be told. */
  public quiet(): GardenFactory {
    return new GardenFactory(this.almanac);
  }
}
