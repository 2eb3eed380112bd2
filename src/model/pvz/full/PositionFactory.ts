import { inject, injectable } from 'inversify';
import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import { itemAt } from '../../core/lists.js';
import { Random } from '../../core/Random.js';
import type { Setup } from '../../core/Setup.js';
import { ENTRY_X } from '../figures.js';
import { Dice } from '../garden/Dice.js';
import { ALMANAC, type FullAlmanac } from './garden/FullAlmanac.js';
import { FullGameManager } from './garden/FullGameManager.js';
import { Landscaper } from './garden/Landscaper.js';
import { Phase } from './Phase.js';
import { type PvzRefusal, supportFor } from './PvzRefusal.js';
import { type PvzSettings, USUAL_SETTINGS } from './PvzSettings.js';
import type { PvzTypes } from './PvzTypes.js';
import type { PlantDraft, Scenario, ZombieDraft } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

/** The first plant of a scenario that the rules refuse, counted from 0. */
export type Misfit = Readonly<{ index: number; refusal: PvzRefusal }>;

/** Sets up the first snapshot of a game: an empty garden, or a scenario played out by the garden's own rules. */
@injectable()
export class PositionFactory {
  public constructor(@inject(ALMANAC) private readonly almanac: FullAlmanac) {}

  public firstOf({ seed, settings, scenario }: Setup<PvzTypes>): Snapshot {
    const game = this.emptyGarden(settings, seed);
    if (scenario) return this.complete(scenario, game);
    if (settings.terrain !== null) return this.complete({ terrain: settings.terrain }, game);
    return { phase: Phase.TerrainMenu, ticks: 0, ...game.save() };
  }

  /** The rules themselves judge the plants, on a trial garden. */
  public misfitOf(scenario: Scenario): Misfit | null {
    const game = this.emptyGarden(USUAL_SETTINGS, 0);
    this.layOut(scenario, game);
    for (const [index, draft] of (scenario.plants ?? []).entries()) {
      const refusal = this.addPlant(draft, game);
      if (refusal !== null) return { index, refusal };
    }
    return null;
  }

  private complete(scenario: Scenario, game: FullGameManager): Snapshot {
    this.layOut(scenario, game);
    for (const draft of scenario.plants ?? []) this.addPlant(draft, game);
    for (const draft of scenario.zombies ?? []) this.addZombie(draft, game);
    const packets = (scenario.packets ?? []).map((plant) => ({ plant, readyAt: 0 }));
    const garden = game.save();
    const phase = packets.length > 0 ? Phase.Defence : Phase.PlantMenu;
    return { phase, ticks: 0, ...garden, packets, sun: scenario.sun ?? garden.sun };
  }

  private layOut(scenario: Scenario, game: FullGameManager): void {
    new Landscaper(game).layOut(scenario.terrain);
    const { lawn, level, mowers } = game;
    level.restore({ ...level.save(), roster: scenario.roster ?? level.roster, wave: scenario.wave ?? 0 });
    for (const mower of mowers.members) if (scenario.mowers?.includes(mower.row) === false) mower.destroy();

    // A grave drawn at random makes way for a plant, so that a scenario is valid whatever the seed.
    for (const plot of scenario.graves ? lawn.plots : (scenario.plants ?? []).map((tile) => lawn.plot(tile)))
      plot.hasGrave = false;
    for (const tile of scenario.graves ?? []) lawn.plot(tile).hasGrave = true;
  }

  private addPlant(draft: PlantDraft, game: FullGameManager): PvzRefusal | null {
    const refusalNow = (): PvzRefusal | null =>
      game.lawn.refusalOf(draft, this.almanac.plants.get(draft.name));
    const obstacle = refusalNow();
    const support = obstacle && supportFor(obstacle);
    if (support && game.lawn.plot(draft).plants.length === 0) game.spawner.plant(support, draft);
    const refusal = refusalNow();
    if (refusal !== null) return refusal;

    game.spawner.plant(draft.name, draft);
    const plant = itemAt(game.lawn.plants, game.lawn.plants.length - 1);
    plant.restore({ ...plant.save(), health: draft.health ?? plant.health });
    if (draft.isReady && plant.isAsleep) plant.wake();
    if (draft.isReady && plant.activity === 'arming') plant.wait(0);
    return null;
  }

  private addZombie(draft: ZombieDraft, game: FullGameManager): void {
    const { name, row, x, health, armourHealth, ...arrival } = draft;
    const zombie = game.spawner.zombie(name, row, x ?? ENTRY_X.min, arrival);
    const { body } = zombie;
    body.restore({
      ...body.save(),
      health: health ?? body.health,
      armourHealth: armourHealth ?? body.armourHealth,
    });
    if (x === undefined) return;
    // A Bungee has chosen its own place.
    zombie.moveToRow(row);
    zombie.moveTo(x, row + 0.5);
  }

  private emptyGarden(settings: PvzSettings, seed: number): FullGameManager {
    const dice = new Dice(Random.fromSeed(seed).state());
    return new FullGameManager(settings, dice, this.almanac, new EventPublisher());
  }
}
