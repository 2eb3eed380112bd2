import { COMMON_ZOMBIES, type TerrainName, type ZombieName } from '../names.js';
import type { FullGameManager } from './FullGameManager.js';

/** The column of each grave, in the order in which they are added: 4, 7 and 11 are the original's layouts. */
export const GRAVE_COLUMNS: readonly number[] = [8, 7, 6, 8, 5, 7, 8, 4, 5, 6, 7];

/** Lays a level out: its lawn, mowers, graves and pots, and the zombies that will come. */
export class Landscaper {
  public constructor(private readonly game: FullGameManager) {}

  public layOut(name: TerrainName): void {
    const { game } = this;
    game.moveTo(name);
    const { terrain, plots } = game.lawn;
    for (const row of terrain.rows.keys()) game.spawner.mower(row);
    for (const plot of plots) if (plot.column < terrain.pottedColumns) game.spawner.plant('flower-pot', plot);
    if (terrain.hasGraves) this.digGraves();
    game.level.expect(this.drawRoster());
    game.sky.scheduleSun();
  }

  private digGraves(): void {
    const { lawn, dice, settings } = this.game;
    for (const column of GRAVE_COLUMNS.slice(0, settings.graves))
      dice.pick(lawn.plots.filter((plot) => plot.column === column && !plot.hasGrave)).hasGrave = true;
  }

  private drawRoster(): ZombieName[] {
    const { lawn, dice, settings, almanac } = this.game;
    const roster = COMMON_ZOMBIES.slice(0, settings.zombieTypes);
    while (roster.length < settings.zombieTypes) {
      const candidates = lawn.terrain.zombies.filter((name) => {
        const { needs } = almanac.zombies.get(name);
        return !roster.includes(name) && (needs === null || roster.includes(needs));
      });
      if (candidates.length === 0) break;
      roster.push(dice.pick(candidates));
    }
    // The common zombies in their swimming gear are shown too, and count for no type of their own.
    return lawn.terrain.rows.includes('water') ? [...roster, 'ducky-tube'] : roster;
  }
}
