import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Audience } from '../../core/Audience.js';
import type { GameResult } from '../../core/GameResult.js';
import { ONLY_SEAT, type RealTimeGame } from '../../core/realtime/RealTimeGame.js';
import { TICKS_PER_SECOND } from '../figures.js';
import { IllegalMove } from '../IllegalMove.js';
import type { PhaseName } from '../PhaseName.js';
import { choicesIn } from './choices.js';
import { Landscaper } from './garden/Landscaper.js';
import type { Garden, GardenFactory } from './GardenFactory.js';
import type { Move } from './Move.js';
import type { TerrainName } from './names.js';
import { Phase } from './Phase.js';
import type { PvzEvent } from './PvzEvent.js';
import type { PvzRefusal } from './PvzRefusal.js';
import { PvzSeatView } from './PvzSeatView.js';
import type { PvzTypes } from './PvzTypes.js';
import type { Snapshot } from './Snapshot.js';
import { WrongPlace } from './WrongPlace.js';

const PHASES: Readonly<Record<PhaseName, Phase>> = {
  'plant-menu': Phase.PlantMenu,
  defence: Phase.Defence,
  victory: Phase.Victory,
  defeat: Phase.Defeat,
};

const NOT_NOW: PvzRefusal = { kind: 'not-now' };

/** The program's game, under the contract of the real-time games, with a menu of terrains before its own. */
export class PvzGame implements RealTimeGame<PvzTypes> {
  public readonly ticksPerSecond: number = TICKS_PER_SECOND;
  public ticks: number;
  /** @composition */
  private garden: Garden;
  private isChoosingTerrain: boolean;

  public constructor(
    snapshot: Snapshot,
    private readonly gardens: GardenFactory,
    /** @composition */
    private readonly events: Subject<PvzEvent> = new EventPublisher(),
  ) {
    this.ticks = snapshot.ticks;
    this.garden = gardens.restore(snapshot, events);
    this.isChoosingTerrain = snapshot.phase === Phase.TerrainMenu;
  }

  private get phase(): Phase {
    return this.isChoosingTerrain ? Phase.TerrainMenu : PHASES[this.garden.game.phaseName];
  }

  private get isOver(): boolean {
    const { phaseName } = this.garden.game;
    return phaseName === 'victory' || phaseName === 'defeat';
  }

  public watch(_audience: Audience, observer: Observer<PvzEvent>): void {
    this.events.attach(observer);
  }

  public tick(): void {
    if (this.isOver) return;
    this.ticks++;
    this.garden.game.tick();
  }

  public choices(): readonly Move[] {
    return choicesIn(this.phase, this.garden.manager);
  }

  /** Returns why the move is refused, or `null` once it is played. */
  public play(move: Move): PvzRefusal | null {
    if (this.isChoosingTerrain)
      return move.kind === 'choose-terrain' ? this.chooseTerrain(move.terrain) : NOT_NOW;
    try {
      return this.handOn(move);
    } catch (error) {
      if (error instanceof IllegalMove) return this.garden.manager.bank.named(error.refusal);
      if (error instanceof WrongPlace) return error.refusal;
      throw error;
    }
  }

  public result(): GameResult | null {
    if (!this.isOver) return null;
    const { now, level, kills, mowers } = this.garden.manager;
    const mowersLeft = mowers.members.filter((mower) => !mower.isRunning).length;
    const measures = { seconds: now / TICKS_PER_SECOND, waves: level.wave, kills, mowers: mowersLeft };
    return { winner: this.phase === Phase.Victory ? ONLY_SEAT : null, firstSeat: ONLY_SEAT, measures };
  }

  public viewFor(audience: Audience): PvzSeatView {
    return new PvzSeatView(audience, this.ticks, this.phase, this.garden.manager);
  }

  public copy(): PvzGame {
    return new PvzGame(this.snapshot(), this.gardens.quiet());
  }

  public snapshot(): Snapshot {
    return { phase: this.phase, ticks: this.ticks, ...this.garden.manager.save() };
  }

  public restore(snapshot: Snapshot): void {
    this.ticks = snapshot.ticks;
    this.garden = this.gardens.restore(snapshot, this.events);
    this.isChoosingTerrain = snapshot.phase === Phase.TerrainMenu;
  }

  private handOn(move: Move): PvzRefusal | null {
    const { game } = this.garden;
    if (move.kind === 'wait') return this.phase === Phase.Defence ? null : NOT_NOW;
    if (move.kind === 'plant') game.plant(move.plant, move);
    else if (move.kind === 'collect') game.collect(move.id);
    else if (move.kind === 'shovel') game.shovel(move);
    else if (move.kind === 'pick') game.pick(move.plant);
    else if (move.kind === 'put-back') game.putBack(move.plant);
    else if (move.kind === 'begin') this.begin();
    else if (move.kind === 'go-back' && this.phase === Phase.PlantMenu) this.isChoosingTerrain = true;
    else return NOT_NOW;
    return null;
  }

  private chooseTerrain(terrain: TerrainName): PvzRefusal | null {
    const { manager } = this.garden;
    if (!manager.almanac.terrains.has(terrain)) return { kind: 'unknown-name' };
    new Landscaper(manager).layOut(terrain);
    this.events.notify({ kind: 'terrain-chosen', terrain });
    this.isChoosingTerrain = false;
    return null;
  }

  private begin(): void {
    const { lawn, bank, level } = this.garden.manager;
    this.garden.game.begin();
    this.events.notify({
      kind: 'defence-begun',
      terrain: lawn.terrain.name,
      plants: bank.plants,
      roster: level.roster,
    });
  }
}
