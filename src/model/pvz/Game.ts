import { inject, injectable } from 'inversify';
import type { Observer } from '../../patterns/observer/Observer.js';
import type { GameMemento } from './GameMemento.js';
import { GAME_MANAGER, type GameManager } from './garden/GameManager.js';
import type { GardenEvent } from './GardenEvent.js';
import type { TilePosition } from './geometry.js';
import type { PhaseName } from './PhaseName.js';
import { DefeatPhase } from './phases/DefeatPhase.js';
import { DefencePhase } from './phases/DefencePhase.js';
import type { GamePhase } from './phases/GamePhase.js';
import { PlantMenuPhase } from './phases/PlantMenuPhase.js';
import { VictoryPhase } from './phases/VictoryPhase.js';
import type { ReadonlyGame, SeedPacket, ShownObject } from './ReadonlyGame.js';
import type { Settings } from './Settings.js';

/**
 * @pattern State Context
 * Hands every tick and every move to the current phase, and never asks which phase that is.
 * @pattern MVC Model
 * The only door to the rules: ticks and moves come in, and an illegal move is refused with an `IllegalMove`.
 * @pattern Memento Originator
 * Writes the phase and the garden into a memento, and goes back to one.
 * @pattern Singleton Client
 * Is handed the one game manager, which the program's entry gets from `getInstance`.
 */
@injectable()
export class Game implements ReadonlyGame {
  /** @composition */
  private phase: GamePhase = new PlantMenuPhase();

  public constructor(@inject(GAME_MANAGER) private readonly manager: GameManager) {}

  public get phaseName(): PhaseName {
    return this.phase.name;
  }

  public get settings(): Settings {
    return this.manager.settings;
  }

  public get sun(): number {
    return this.manager.bank.sun;
  }

  public get wave(): number {
    return this.manager.level.wave;
  }

  public get menu(): ReadonlyGame['menu'] {
    return this.manager.almanac.plants.all;
  }

  public get packets(): readonly SeedPacket[] {
    return this.manager.bank.packets;
  }

  public get roster(): readonly string[] {
    return this.manager.level.roster;
  }

  public get objects(): readonly ShownObject[] {
    return this.manager.scene.all;
  }

  public attach(observer: Observer<GardenEvent>): void {
    this.manager.attach(observer);
  }

  public newGame(settings: Settings): void {
    this.manager.reset(settings);
    this.manager.layOut();
    this.phase = new PlantMenuPhase();
  }

  public pick(plant: string): void {
    this.phase.pick(this.manager, plant);
  }

  public putBack(plant: string): void {
    this.phase.putBack(this.manager, plant);
  }

  public begin(): void {
    this.phase = this.phase.begin(this.manager);
  }

  public plant(plant: string, tile: TilePosition): void {
    this.phase.plant(this.manager, plant, tile);
  }

  public shovel(tile: TilePosition): void {
    this.phase.shovel(this.manager, tile);
  }

  public collect(sunId: number): void {
    this.phase.collect(this.manager, sunId);
  }

  public tick(): void {
    this.phase = this.phase.tick(this.manager);
  }

  public createMemento(): GameMemento {
    return { phase: this.phase.name, garden: this.manager.save() };
  }

  public restore(memento: GameMemento): void {
    const phases = [new DefencePhase(), new VictoryPhase(), new DefeatPhase()];
    this.phase = phases.find(({ name }) => name === memento.phase) ?? new PlantMenuPhase();
    this.manager.restore(memento.garden);
  }
}
