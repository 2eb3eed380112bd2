import { COLUMNS, seconds } from '../../figures.js';
import { Sky } from '../../garden/Sky.js';
import type { TilePosition } from '../../geometry.js';
import type { SkySnapshot } from '../Snapshot.js';
import type { FullGameManager } from './FullGameManager.js';

/** Blown away, the fog stays off for a while, then creeps back from the right, a column at a time. */
const FOG = { away: seconds(20), creeping: seconds(20) } as const;

/** No sun falls by night, and there may be fog. */
export class FullSky extends Sky {
  private fogBackAt = 0;

  public constructor(protected override readonly game: FullGameManager) {
    super(game);
  }

  public override update(): void {
    if (!this.game.lawn.terrain.isNight) super.update();
  }

  public blowFogAway(): void {
    this.fogBackAt = this.game.now + FOG.away + FOG.creeping;
  }

  /** Beyond the lawn's right edge, the fog is that of the last column. */
  public isFoggy({ row, column }: TilePosition): boolean {
    const { now, lawn, settings } = this.game;
    if (!lawn.terrain.hasFog) return false;
    const thickness = Math.min(1, 1 - (this.fogBackAt - now) / FOG.creeping);
    const tile = { row, column: Math.min(column, COLUMNS - 1) };
    return COLUMNS - tile.column <= thickness * settings.fogColumns && !lawn.isLit(tile);
  }

  public override save(): SkySnapshot {
    return { ...super.save(), fogBackAt: this.fogBackAt };
  }

  public override restore(saved: SkySnapshot): void {
    super.restore(saved);
    this.fogBackAt = saved.fogBackAt;
  }
}
