import { seconds } from '../../figures.js';
import { WaveMaker } from '../../garden/WaveMaker.js';
import type { ZombieType } from '../../garden/ZombieType.js';
import { COMMON_ZOMBIES, type ZombieName } from '../names.js';
import type { FullGameManager } from './FullGameManager.js';
import type { FullZombieType, Habitat } from './FullZombieType.js';

/** Zombies that can also walk stay out of the water for so many waves. */
const DRY_WAVES = 5;

/** In no roster, but any wave may draw it. */
const STRAY: ZombieName = 'yeti';
const AMBUSH_ENTRANCE = seconds(1.5);

/** Each zombie keeps to the rows that suit it, and a terrain may have an ambush. */
export class FullWaveMaker extends WaveMaker {
  public constructor(protected override readonly game: FullGameManager) {
    super(game);
  }

  public springAmbush(): void {
    const { dice, lawn, spawner, almanac } = this.game;
    const { ambush } = lawn.terrain;
    const possible = ambush ? lawn.plots.filter(ambush.isSpot) : [];
    if (ambush === null || possible.length === 0) return;
    const spots = dice.sample(possible, possible.length).slice(0, ambush.size);
    this.game.announce({ kind: 'ambush' });
    const arrival = { entrance: ambush.entrance, ticks: AMBUSH_ENTRANCE };
    for (const { row, column } of spots) {
      const name = dice.weighted(COMMON_ZOMBIES, (ambusher) => almanac.zombies.get(ambusher).draw.weight);
      spawner.zombie(name, row, column + 0.5, arrival);
    }
  }

  protected override drawAmong(types: readonly ZombieType[], points: number): ZombieType {
    return super.drawAmong([...types, this.game.almanac.zombies.get(STRAY)], points);
  }

  protected override rowsFor({ habitat }: FullZombieType): number[] {
    const { lawn, level } = this.game;
    return lawn.terrain.rows.flatMap((soil, row) => {
      const suits: Record<Habitat, boolean> = {
        land: soil !== 'water',
        water: soil === 'water',
        'land-or-water': soil !== 'water' || level.wave > DRY_WAVES,
        ice: lawn.iceIn(row).exists,
      };
      return suits[habitat] ? row : [];
    });
  }
}
