import { ENTRY_X, seconds } from '../figures.js';
import { COMMON_ZOMBIES, type ZombieName } from '../names.js';
import type { GameManager } from './GameManager.js';
import type { Habitat, ZombieType } from './ZombieType.js';

const MAX_ZOMBIES = 50;
const HUGE = { factor: 2.5, maxEscort: 8 } as const;

/** Zombies that can also walk stay out of the water for so many waves. */
const DRY_WAVES = 5;

/** In no roster, but any wave may draw it. */
const STRAY: ZombieName = 'yeti';
const AMBUSH_ENTRANCE = seconds(1.5);

/** Decides who comes in a wave, and in which rows. */
export class WaveMaker {
  public constructor(private readonly game: GameManager) {}

  public send(wave: number, isHuge: boolean, isLast: boolean): void {
    const { dice, spawner } = this.game;
    for (const type of this.compose(wave, isHuge, isLast)) {
      const row = dice.pick(this.rowsFor(type, wave));
      spawner.zombie(type.name, row, dice.decimal(ENTRY_X.min, ENTRY_X.max));
    }
  }

  public springAmbush(): void {
    const { dice, lawn, spawner, almanac } = this.game;
    const { ambush } = lawn.terrain;
    const spots = ambush ? dice.shuffle(lawn.plots.filter(ambush.isSpot)).slice(0, ambush.size) : [];
    if (ambush === null || spots.length === 0) return;
    this.game.announce({ kind: 'ambush' });
    const arrival = { entrance: ambush.entrance, ticks: AMBUSH_ENTRANCE };
    for (const { row, column } of spots) {
      const name = dice.weighted(COMMON_ZOMBIES, (ambusher) => almanac.zombies.get(ambusher).draw.weight);
      spawner.zombie(name, row, column + 0.5, arrival);
    }
  }

  private compose(wave: number, isHuge: boolean, isLast: boolean): ZombieType[] {
    const { almanac, settings, level, dice } = this.game;
    const typeOf = (name: ZombieName): ZombieType => almanac.zombies.get(name);
    const canCome = (type: ZombieType): boolean => this.rowsFor(type, wave).length > 0;
    const budget = Math.max(1, Math.round(((Math.floor((wave - 1) / 3) + 1) * settings.waveSize) / 100));

    const escort = new Array<ZombieName>(Math.min(budget, HUGE.maxEscort)).fill('normal');
    const leaders: ZombieName[] = isHuge ? ['flag', ...escort] : [];
    const parade = isLast ? level.roster.filter((name) => !leaders.includes(name)) : [];
    const chosen = [...leaders, ...parade].map(typeOf).filter(canCome);

    let points = chosen.reduce(
      (left, { draw }) => left - draw.points,
      Math.floor(budget * (isHuge ? HUGE.factor : 1)),
    );
    const due = level.roster
      .map(typeOf)
      .filter((type) => type.draw.weight > 0 && type.draw.firstWave <= wave && canCome(type));
    while (chosen.length < MAX_ZOMBIES) {
      const isAffordable = ({ draw }: ZombieType): boolean => draw.points <= points;
      if (!due.some(isAffordable)) break;
      const type = dice.weighted([...due, typeOf(STRAY)].filter(isAffordable), ({ draw }) => draw.weight);
      chosen.push(type);
      points -= type.draw.points;
    }
    return chosen;
  }

  private rowsFor({ habitat }: ZombieType, wave: number): number[] {
    const { lawn } = this.game;
    return lawn.terrain.rows.flatMap((soil, row) => {
      const suits: Record<Habitat, boolean> = {
        land: soil !== 'water',
        water: soil === 'water',
        'land-or-water': soil !== 'water' || wave > DRY_WAVES,
        ice: lawn.iceIn(row).exists,
      };
      return suits[habitat] ? row : [];
    });
  }
}
