import { Observable } from '../../../patterns/observer/Observable.js';
import { Group } from '../engine/Group.js';
import { Registry } from '../engine/Registry.js';
import { Scene } from '../engine/Scene.js';
import { ROWS } from '../figures.js';
import type { GardenEvent } from '../GardenEvent.js';
import type { GardenMemento } from '../mementos.js';
import { DEFAULT_SETTINGS, type Settings } from '../Settings.js';
import type { Almanac } from './Almanac.js';
import type { Clock } from './Clock.js';
import { Dice } from './Dice.js';
import { Horde } from './Horde.js';
import { Lawn } from './Lawn.js';
import { LevelManager } from './LevelManager.js';
import type { Mower } from './Mower.js';
import type { Plant } from './Plant.js';
import { SeedBank } from './SeedBank.js';
import type { Shot } from './Shot.js';
import { Sky } from './Sky.js';
import { Spawner } from './Spawner.js';
import type { Sun } from './Sun.js';
import type { Zombie } from './Zombie.js';

/**
 * @pattern Singleton Singleton
 * The program has one, which only `getInstance` makes: one clock, one scene and one purse for all the objects.
 * @pattern Observer ConcreteSubject
 * Announces what happens in the garden, and never learns who listens.
 * @pattern GameLoop Step
 * Advances the whole garden by one fixed tick, however fast they are asked for.
 */
export class GameManager extends Observable<GardenEvent> implements Clock {
  private static instance: GameManager | null = null;

  /** @composition */
  public readonly scene: Scene = new Scene();
  /** @composition */
  public readonly lawn: Lawn<Plant> = new Lawn(ROWS);
  /** @composition */
  public readonly horde: Horde<Zombie> = new Horde(ROWS);
  /** @composition */
  public readonly bank: SeedBank = new SeedBank(this);
  /** @composition */
  public readonly sky: Sky = new Sky(this);
  /** @composition */
  public readonly level: LevelManager = new LevelManager(this);
  /** @composition */
  public readonly spawner: Spawner = new Spawner(this);
  public readonly shots: Group<Shot> = new Group();
  public readonly pickups: Group<Sun> = new Group();
  public readonly mowers: Group<Mower> = new Group();
  private ticks: number = 0;
  private currentSettings: Settings = DEFAULT_SETTINGS;
  private currentDice: Dice = new Dice([1, 2, 3, 4]);

  protected constructor(public readonly almanac: Almanac) {
    super();
  }

  /** Its almanac is empty at first. */
  public static getInstance(): GameManager {
    GameManager.instance ??= new GameManager({
      plants: new Registry(),
      zombies: new Registry(),
      shots: new Registry(),
    });
    return GameManager.instance;
  }

  /** The garden's clock, in ticks. */
  public get now(): number {
    return this.ticks;
  }

  public get settings(): Settings {
    return this.currentSettings;
  }

  public get dice(): Dice {
    return this.currentDice;
  }

  public useDice(dice: Dice): void {
    this.currentDice = dice;
  }

  /** Empties the garden, and sets its clocks back. */
  public reset(settings: Settings): void {
    this.currentSettings = settings;
    this.ticks = 0;
    this.scene.clear();
    this.bank.reset();
    this.sky.reset();
    this.level.reset();
  }

  /** A mower in each row, and every kind of zombie that a wave can draw. */
  public layOut(): void {
    for (let row = 0; row < this.lawn.rows; row++) this.spawner.mower(row);
    this.level.expect(this.almanac.zombies.all.filter(({ draw }) => draw.weight > 0).map(({ name }) => name));
    this.sky.scheduleSun();
  }

  public tick(): void {
    this.ticks++;
    this.scene.update();
    this.sky.update();
    this.level.update();
  }

  public announce(event: GardenEvent): void {
    this.notify(event);
  }

  public save(): GardenMemento {
    const parts = { ...this.bank.save(), ...this.level.save(), ...this.sky.save(), ...this.spawner.save() };
    return { settings: this.settings, now: this.now, random: this.dice.state(), ...parts };
  }

  public restore(memento: GardenMemento): void {
    this.currentSettings = memento.settings;
    this.currentDice = new Dice(memento.random);
    this.ticks = memento.now;
    for (const part of [this.bank, this.level, this.sky, this.spawner]) part.restore(memento);
  }
}

export const GAME_MANAGER: symbol = Symbol.for('GameManager');
