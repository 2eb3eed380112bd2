import { ZOMBIE_HALF_WIDTH } from '../../../figures.js';
import { SHOT_SPEED } from '../../../garden/Shot.js';
import { TICKS_BETWEEN_PEAS } from '../../../plants/PeaShooter.js';
import type { Reach } from '../../activities.js';
import { UNLIMITED_RANGE } from '../../garden/FullLawn.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { ShotName } from '../../names.js';
import type { Weapon } from './Weapon.js';

/** A direction of unit length, the row that the shot takes counted from the plant's, and its delay in ticks. */
export type Barrel = Readonly<{ dx: number; dy: number; lane?: number; delay?: number }>;

export const FORWARD: Barrel = { dx: 1, dy: 0 };
export const BACKWARD: Barrel = { dx: -1, dy: 0 };
export const SECOND_SHOT = { delay: TICKS_BETWEEN_PEAS } as const;

/** How near a zombie must be to where a slanting shot crosses its row. */
const SLANT_MARGIN = 1;

/** Fires straight shots from all its barrels, as soon as any one of them has a target. */
export class Gun implements Weapon {
  public constructor(
    private readonly ammunition: ShotName,
    private readonly barrels: readonly Barrel[] = [FORWARD],
    private readonly range: number = UNLIMITED_RANGE,
  ) {}

  public fire(plant: FullPlant): boolean {
    const { almanac, lawn, spawner, now } = plant.game;
    const { reach } = almanac.shots.get(this.ammunition);
    const barrels = this.barrels.filter(({ lane = 0 }) => lawn.plotAt(plant.row + lane, plant.column));
    if (!barrels.some((barrel) => this.hasTarget(plant, barrel, reach))) return false;

    for (const barrel of barrels) {
      const { dx, dy, lane = 0, delay = 0 } = barrel;
      const since = now + delay;
      const endsAt = since + Math.ceil(this.rangeOf(plant, barrel) / SHOT_SPEED);
      const start = { x: plant.x - dx * ZOMBIE_HALF_WIDTH, y: plant.y + lane };
      spawner.launch(this.ammunition, start, {
        dx: dx * SHOT_SPEED,
        dy: dy * SHOT_SPEED,
        since,
        endsAt,
        target: null,
      });
    }
    return true;
  }

  private rangeOf({ column, game }: FullPlant, { dx }: Barrel): number {
    return dx > 0 ? game.lawn.rangeFrom(column, this.range) : this.range;
  }

  private hasTarget(plant: FullPlant, barrel: Barrel, reach: Reach): boolean {
    const { dx, dy, lane = 0 } = barrel;
    const { horde } = plant.game;
    const range = this.rangeOf(plant, barrel);
    if (dy === 0) {
      const [fromX, toX] = dx > 0 ? [plant.column, plant.x + range] : [plant.x - range, plant.x];
      return horde.first(plant.row + lane, fromX, toX, reach) !== undefined;
    }
    return horde.attackers.some((zombie) => {
      const distance = (zombie.row - plant.row) / dy;
      const isInLine = Math.abs(plant.x + distance * dx - zombie.x) <= SLANT_MARGIN;
      return distance > 0 && distance <= range && isInLine && zombie.isExposedTo(reach);
    });
  }
}
