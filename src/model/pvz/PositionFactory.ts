import { inject, injectable } from 'inversify';
import { EventPublisher } from '../../patterns/observer/EventPublisher.js';
import type { Setup } from '../core/Setup.js';
import { ENTRY_X } from './figures.js';
import { type Almanac, ALMANAC } from './garden/Almanac.js';
import { Dice } from './garden/Dice.js';
import { GameManager } from './garden/GameManager.js';
import { Gardener } from './garden/Gardener.js';
import { Landscaper } from './garden/Landscaper.js';
import { MatchScope } from './garden/MatchScope.js';
import { gardenSnapshot } from './gardenSnapshots.js';
import { Phase } from './Phase.js';
import { type PvzSettings, USUAL_SETTINGS } from './PvzSettings.js';
import type { PvzTypes } from './PvzTypes.js';
import { type Refusal, supportFor } from './Refusal.js';
import type { PlantDraft, Scenario, ZombieDraft } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

/** The first plant of a scenario that the rules refuse, counted from 0. */
export type Misfit = Readonly<{ index: number; refusal: Refusal }>;

/** Sets up the first snapshot of a game: an empty garden, or a scenario played out by the garden's own rules. */
@injectable()
export class PositionFactory {
  public constructor(@inject(ALMANAC) private readonly almanac: Almanac) {}

  public firstOf({ seed, settings, scenario }: Setup<PvzTypes>): Snapshot {
    const game = this.emptyGarden(settings, seed);
    if (scenario) return this.complete(scenario, game);
    if (settings.terrain !== null) return this.complete({ terrain: settings.terrain }, game);
    return { phase: Phase.TerrainMenu, ticks: 0, ...gardenSnapshot(game) };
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

  private complete(scenario: Scenario, game: GameManager): Snapshot {
    this.layOut(scenario, game);
    for (const draft of scenario.plants ?? []) this.addPlant(draft, game);
    for (const draft of scenario.zombies ?? []) this.addZombie(draft, game);
    const packets = (scenario.packets ?? []).map((plant) => ({ plant, readyAt: 0 }));
    const garden = gardenSnapshot(game);
    const phase = packets.length > 0 ? Phase.Defence : Phase.PlantMenu;
    return { phase, ticks: 0, ...garden, packets, sun: scenario.sun ?? garden.sun };
  }

  private layOut(scenario: Scenario, game: GameManager): void {
    new Landscaper(game).layOut(scenario.terrain);
    const { lawn, level, mowers } = game;
    level.roster = scenario.roster ?? level.roster;
    level.wave = scenario.wave ?? 0;
    for (const mower of mowers.members) if (scenario.mowers?.includes(mower.row) === false) mower.destroy();

    // A grave drawn at random makes way for a plant, so that a scenario is valid whatever the seed.
    for (const plot of scenario.graves ? lawn.plots : (scenario.plants ?? []).map((tile) => lawn.plot(tile)))
      plot.hasGrave = false;
    for (const tile of scenario.graves ?? []) lawn.plot(tile).hasGrave = true;
  }

  private addPlant(draft: PlantDraft, game: GameManager): Refusal | null {
    const refusalNow = (): Refusal | null => new Gardener(game).refusalOfTile(draft.name, draft);
    const obstacle = refusalNow();
    const support = obstacle && supportFor(obstacle);
    if (support && game.lawn.plot(draft).plants.length === 0) game.spawner.plant(support, draft);
    const refusal = refusalNow();
    if (refusal !== null) return refusal;

    const plant = game.spawner.plant(draft.name, draft);
    plant.health = draft.health ?? plant.health;
    if (draft.isReady && plant.isAsleep) plant.wake();
    if (draft.isReady && plant.activity === 'arming') plant.wait(0);
    return null;
  }

  private addZombie(draft: ZombieDraft, game: GameManager): void {
    const { name, row, x, health, armourHealth, ...arrival } = draft;
    const zombie = game.spawner.zombie(name, row, x ?? ENTRY_X.min, arrival);
    const { body } = zombie;
    body.health = health ?? body.health;
    if (body.armour !== null) body.armourHealth = armourHealth ?? body.armourHealth;
    if (x === undefined) return;
    // A Bungee has chosen its own place.
    game.horde.moveToRow(zombie, row);
    zombie.x = x;
    zombie.y = row + 0.5;
  }

  private emptyGarden(settings: PvzSettings, seed: number): GameManager {
    const dice = new Dice({ seed, stream: 0 });
    return GameManager.getInstance(new MatchScope(settings, dice, this.almanac, new EventPublisher()));
  }
}
