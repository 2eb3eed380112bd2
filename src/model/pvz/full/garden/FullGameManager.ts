import type { Subject } from '../../../../patterns/observer/Subject.js';
import type { Group } from '../../engine/Group.js';
import type { Dice } from '../../garden/Dice.js';
import { GameManager } from '../../garden/GameManager.js';
import type { GardenEvent } from '../../GardenEvent.js';
import type { TerrainName } from '../names.js';
import type { PvzEvent } from '../PvzEvent.js';
import type { PvzSettings } from '../PvzSettings.js';
import type { GardenSnapshot } from '../Snapshot.js';
import type { FullAlmanac } from './FullAlmanac.js';
import { FullHorde } from './FullHorde.js';
import { FullLawn } from './FullLawn.js';
import { FullLevelManager } from './FullLevelManager.js';
import type { FullMower } from './FullMower.js';
import { FullSeedBank } from './FullSeedBank.js';
import type { FullShot } from './FullShot.js';
import { FullSky } from './FullSky.js';
import { FullSpawner } from './FullSpawner.js';
import type { Pickup } from './Pickup.js';

/**
 * The program's game manager, on any terrain. Its constructor is public, since a simulation plays many games at once.
 * Each of its parts extends the program's, and all the objects that it spawns are those of the full game.
 */
export class FullGameManager extends GameManager {
  public kills = 0;
  public override lawn: FullLawn = new FullLawn(this.almanac.terrains.get('day'), this);
  public override readonly horde: FullHorde = new FullHorde();
  public override readonly bank: FullSeedBank = new FullSeedBank(this);
  public override readonly sky: FullSky = new FullSky(this);
  public override readonly level: FullLevelManager = new FullLevelManager(this);
  public override readonly spawner: FullSpawner = new FullSpawner(this);
  declare public readonly shots: Group<FullShot>;
  declare public readonly pickups: Group<Pickup>;
  declare public readonly mowers: Group<FullMower>;

  public constructor(
    private readonly fullSettings: PvzSettings,
    dice: Dice,
    public override readonly almanac: FullAlmanac,
    /** The program's events name things by any string. Here, those are always names of this almanac. */
    private readonly events: Subject<GardenEvent | PvzEvent>,
  ) {
    super(almanac);
    this.useDice(dice);
    this.reset(fullSettings);
  }

  public override get settings(): PvzSettings {
    return this.fullSettings;
  }

  public override announce(event: GardenEvent | PvzEvent): void {
    this.events.notify(event);
  }

  /** Clears the garden, and gives it a bare lawn. */
  public moveTo(terrain: TerrainName): void {
    this.scene.clear();
    this.lawn = new FullLawn(this.almanac.terrains.get(terrain), this);
  }

  public override save(): GardenSnapshot {
    const { settings, now, kills, dice, bank, level, sky, lawn, spawner } = this;
    const parts = { ...bank.save(), ...level.save(), ...sky.save(), ...lawn.save(), ...spawner.save() };
    return { settings, now, kills, random: dice.state(), ...parts };
  }

  /** For a new manager, which has the settings of that snapshot. */
  public override restore(saved: GardenSnapshot): void {
    this.kills = saved.kills;
    this.moveTo(saved.terrain);
    this.lawn.restore(saved);
    super.restore(saved);
  }
}
