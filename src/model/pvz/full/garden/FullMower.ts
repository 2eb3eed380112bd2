import { Mower } from '../../garden/Mower.js';
import type { Reach } from '../activities.js';
import type { ReadonlyMower } from '../readonly/ReadonlyMower.js';
import type { FullGameManager } from './FullGameManager.js';
import type { FullZombie } from './FullZombie.js';

const TILES_A_SECOND_IN_WATER = 3.1;
const REACH: Reach = ['standing', 'submerged', 'leaping'];

export class FullMower extends Mower implements ReadonlyMower {
  declare protected readonly game: FullGameManager;

  protected override findVictims(fromX: number, toX: number): FullZombie[] {
    return this.game.horde.between(this.row, fromX, toX, REACH);
  }

  protected override speed(): number {
    return this.game.lawn.terrain.rows[this.row] === 'water' ? TILES_A_SECOND_IN_WATER : super.speed();
  }
}
