import { inject, injectable } from 'inversify';
import { firstRepeated } from '../../../model/core/lists.js';
import { type FullAlmanac, ALMANAC } from '../../../model/pvz/full/garden/FullAlmanac.js';
import { ARMOUR_HEALTH } from '../../../model/pvz/full/items.js';
import type { TerrainName } from '../../../model/pvz/full/names.js';
import { Phase } from '../../../model/pvz/full/Phase.js';
import { PositionFactory } from '../../../model/pvz/full/PositionFactory.js';
import type { PlantDraft, Scenario, ZombieDraft } from '../../../model/pvz/full/Scenario.js';
import type { BodySnapshot, Snapshot } from '../../../model/pvz/full/Snapshot.js';
import { tell } from '../../../view/core/text/tell.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';
import { MOVE_MESSAGES, type MoveMessages } from '../../../view/pvz/full/moves/MoveMessages.js';

/** Finds what makes a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PositionChecker {
  public constructor(
    @inject(ALMANAC) private readonly almanac: FullAlmanac,
    @inject(PositionFactory) private readonly positions: PositionFactory,
    @inject(POSITION_MESSAGES) private readonly messages: PositionMessages,
    @inject(MOVE_MESSAGES) private readonly moveMessages: MoveMessages,
  ) {}

  public faultOfPlant({ name, health = 1 }: PlantDraft): string | null {
    return this.faultOfHealth(health, 1, this.almanac.plants.get(name).health);
  }

  public faultOfZombie(zombie: ZombieDraft & Partial<BodySnapshot>): string | null {
    const type = this.almanac.zombies.get(zombie.name);
    const { health = type.health, armour = type.armour, tool = null, armourHealth } = zombie;
    // A swimmer keeps the armour of the zombie that it was on land.
    const wearers = this.almanac.zombies.all.filter((other) => other === type || other.afloat === type.name);
    if (armour !== null && !wearers.some((wearer) => wearer.armour === armour))
      return this.messages.foreignItem(armour, type.name);
    if (tool !== null && tool !== type.tool) return this.messages.foreignItem(tool, type.name);
    const [min, max] = armour === null ? [0, 0] : [1, ARMOUR_HEALTH[armour]];
    return (
      this.faultOfHealth(health, type.diesBelow, type.health) ??
      this.faultOfHealth(armourHealth ?? max, min, max)
    );
  }

  public faultOfSnapshot(snapshot: Snapshot): string | null {
    const { plants, zombies, shots, pickups, mowers, packets, graves, ladders, craters, ice } = snapshot;
    const placeOf = ({ name, row, column }: PlantDraft): string =>
      `${row} ${column} ${this.almanac.plants.get(name).layer}`;
    const shared = firstRepeated(plants.map(placeOf));
    const crowded = plants.find((plant) => placeOf(plant) === shared);
    if (crowded) return this.messages.sharedTile(crowded.row, crowded.column);
    const ids = [...plants, ...zombies, ...shots, ...pickups, ...mowers].map(({ id }) => id);
    if (firstRepeated(ids) !== undefined) return this.messages.repeatedId;
    if (firstRepeated(packets.map(({ plant }) => plant)) !== undefined) return this.messages.repeatedPacket;
    if (snapshot.phase === Phase.Defence && packets.length === 0) return this.messages.noPacket;
    const rows = [plants, zombies, mowers, graves, ladders, craters, ice].flat().map(({ row }) => row);
    return this.faultOfRows(snapshot.terrain, rows);
  }

  public faultOfScenario(scenario: Scenario): string | null {
    const { terrain, packets = [], mowers = [], plants = [], zombies = [], graves = [] } = scenario;
    if (firstRepeated(packets) !== undefined) return this.messages.repeatedPacket;
    const rows = [...mowers, ...[...plants, ...zombies, ...graves].map(({ row }) => row)];
    return this.faultOfRows(terrain, rows) ?? this.faultOfPlanting(scenario);
  }

  private faultOfPlanting(scenario: Scenario): string | null {
    const misfit = this.positions.misfitOf(scenario);
    if (misfit === null) return null;
    return this.messages.misfit(misfit.index, tell(this.moveMessages.refusals, misfit.refusal, undefined));
  }

  private faultOfRows(terrain: TerrainName, rows: readonly number[]): string | null {
    const count = this.almanac.terrains.get(terrain).rows.length;
    const stray = rows.find((row) => row >= count);
    return stray === undefined ? null : this.messages.noSuchRow(stray, count);
  }

  private faultOfHealth(health: number, min: number, max: number): string | null {
    return health < min || health > max ? this.messages.healthOutOfRange(min, max) : null;
  }
}
