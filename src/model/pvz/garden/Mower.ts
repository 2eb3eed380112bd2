import type { Reach } from '../activities.js';
import { GameObject } from '../engine/GameObject.js';
import { MOWER_X, SIGHT_X, TICKS_PER_SECOND, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { ReadonlyMower } from '../readonly/ReadonlyMower.js';
import type { GameManager } from './GameManager.js';

/** Tiles a second. */
const SPEED = { onLand: 4.2, inWater: 3.1 } as const;
const REACH: Reach = ['standing', 'submerged', 'leaping'];

/**
 * The last defence of a row.
 *
 * @pattern UpdateMethod ConcreteEntity
 * Waits for a zombie to touch it, then crosses the row once and kills all that it meets.
 */
export class Mower extends GameObject implements ReadonlyMower {
  public isRunning = false;

  public constructor(
    id: number,
    public readonly row: number,
    private readonly game: GameManager,
  ) {
    super(id, MOWER_X, row + 0.5);
  }

  public update(): void {
    const { horde, lawn } = this.game;
    const [back, front] = [this.x - 1, this.x + ZOMBIE_HALF_WIDTH];
    if (!this.isRunning) {
      if (horde.first(this.row, back, front, REACH) === undefined) return;
      this.isRunning = true;
      this.game.announce({ kind: 'mower-started', row: this.row });
    }
    for (const zombie of horde.between(this.row, back, front, REACH)) zombie.kill('mown');
    this.x += (lawn.terrain.rows[this.row] === 'water' ? SPEED.inWater : SPEED.onLand) / TICKS_PER_SECOND;
    if (this.x > SIGHT_X) this.destroy();
  }

  protected onDestroy(): void {
    this.game.mowers.remove(this);
  }
}
