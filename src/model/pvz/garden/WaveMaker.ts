import { ENTRY_X } from '../figures.js';
import type { GameManager } from './GameManager.js';
import type { ZombieType } from './ZombieType.js';

const MAX_ZOMBIES = 50;
const HUGE = { factor: 2.5, maxEscort: 8 } as const;

/** Decides who comes in a wave, and in which rows. */
export class WaveMaker {
  public constructor(protected readonly game: GameManager) {}

  public send(wave: number, isHuge: boolean, isLast: boolean): void {
    const { dice, spawner } = this.game;
    for (const type of this.compose(wave, isHuge, isLast)) {
      const row = dice.pick(this.rowsFor(type));
      spawner.zombie(type.name, row, dice.decimal(ENTRY_X.min, ENTRY_X.max));
    }
  }

  /** By day, any zombie walks in any row. */
  protected rowsFor(_type: ZombieType): number[] {
    return Array.from({ length: this.game.lawn.rows }, (_, row) => row);
  }

  protected drawAmong(types: readonly ZombieType[], points: number): ZombieType {
    const affordable = types.filter(({ draw }) => draw.points <= points);
    return this.game.dice.weighted(affordable, ({ draw }) => draw.weight);
  }

  /** A wave has points to spend. A huge one starts with a flag and its escort, and the last with one of each kind. */
  private compose(wave: number, isHuge: boolean, isLast: boolean): ZombieType[] {
    const { settings, level } = this.game;
    const budget = Math.max(1, Math.round(((Math.floor((wave - 1) / 3) + 1) * settings.waveSize) / 100));
    const escort = new Array<string>(Math.min(budget, HUGE.maxEscort)).fill('normal');
    const leaders = isHuge ? ['flag', ...escort] : [];
    const parade = isLast ? level.roster.filter((name) => !leaders.includes(name)) : [];
    const chosen = this.typesThatCanCome([...leaders, ...parade]);

    let points = Math.floor(budget * (isHuge ? HUGE.factor : 1));
    for (const { draw } of chosen) points -= draw.points;
    const due = this.typesThatCanCome(level.roster).filter(
      ({ draw }) => draw.weight > 0 && draw.firstWave <= wave,
    );
    while (chosen.length < MAX_ZOMBIES && due.some(({ draw }) => draw.points <= points)) {
      const type = this.drawAmong(due, points);
      chosen.push(type);
      points -= type.draw.points;
    }
    return chosen;
  }

  private typesThatCanCome(names: readonly string[]): ZombieType[] {
    return names
      .map((name) => this.game.almanac.zombies.get(name))
      .filter((type) => this.rowsFor(type).length > 0);
  }
}
