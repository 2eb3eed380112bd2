import type { Subject } from '../../../patterns/observer/Subject.js';
import { Group } from '../engine/Group.js';
import { Scene } from '../engine/Scene.js';
import type { TerrainName } from '../names.js';
import type { PvzEvent } from '../PvzEvent.js';
import type { PvzSettings } from '../PvzSettings.js';
import type { GardenSnapshot } from '../Snapshot.js';
import type { Almanac } from './Almanac.js';
import type { Clock } from './Clock.js';
import { Dice } from './Dice.js';
import { Horde } from './Horde.js';
import { Lawn } from './Lawn.js';
import { LevelManager } from './LevelManager.js';
import type { MatchScope } from './MatchScope.js';
import type { Mower } from './Mower.js';
import type { Pickup } from './Pickup.js';
import { SeedBank } from './SeedBank.js';
import type { Shot } from './Shot.js';
import { Sky } from './Sky.js';
import { Spawner } from './Spawner.js';

/**
 * @pattern Singleton Singleton
 * A match has one, which only `of` can make and every object is handed at birth: one clock, one lawn and one
 * purse for all.
 * @pattern GameLoop Step
 * Advances the whole garden by one fixed tick, however fast the screen or the simulation asks for them.
 */
export class GameManager implements Clock {
  public readonly settings: PvzSettings;
  public readonly almanac: Almanac;
  public now: number;
  public kills: number;
  public readonly dice: Dice;
  /** @composition */
  public lawn: Lawn;
  /** @composition */
  public readonly horde: Horde = new Horde();
  /** @composition */
  public readonly bank: SeedBank;
  /** @composition */
  public readonly sky: Sky;
  /** @composition */
  public readonly level: LevelManager;
  /** @composition */
  public readonly spawner: Spawner;
  public readonly shots: Group<Shot> = new Group();
  public readonly pickups: Group<Pickup> = new Group();
  public readonly mowers: Group<Mower> = new Group();
  /** @composition */
  private readonly scene: Scene = new Scene();
  private readonly events: Subject<PvzEvent>;

  private constructor({ start: state, almanac, events }: MatchScope) {
    this.almanac = almanac;
    this.events = events;
    this.settings = state.settings;
    this.now = state.now;
    this.kills = state.kills;
    this.dice = new Dice(state.random);
    this.lawn = new Lawn(almanac.terrains.get(state.terrain), state, this);
    this.bank = new SeedBank(state, this);
    this.sky = new Sky(state, this);
    this.level = new LevelManager(state, this);
    this.spawner = new Spawner(this, this.scene);
    this.spawner.restore(state);
  }

  public static of(scope: MatchScope): GameManager {
    return (scope.manager ??= new GameManager(scope));
  }

  public tick(): void {
    this.now++;
    this.scene.update();
    this.sky.update();
    this.level.update();
  }

  public announce(event: PvzEvent): void {
    this.events.notify(event);
  }

  /** Clears the garden, and gives it a bare lawn. */
  public moveTo(terrain: TerrainName): void {
    const { lawn, horde, shots, pickups, mowers } = this;
    for (const objects of [lawn.plants, horde.all, shots.members, pickups.members, mowers.members])
      for (const object of objects) object.destroy();
    const bare = { graves: [], ladders: [], craters: [], ice: [] };
    this.lawn = new Lawn(this.almanac.terrains.get(terrain), bare, this);
  }

  public snapshot(): GardenSnapshot {
    return {
      settings: this.settings,
      now: this.now,
      kills: this.kills,
      random: this.dice.state(),
      ...this.bank.snapshot(),
      ...this.level.snapshot(),
      ...this.sky.snapshot(),
      ...this.lawn.snapshot(),
      ...this.spawner.snapshot(),
    };
  }
}
