import type { Subject } from '../../../patterns/observer/Subject.js';
import { Group } from '../engine/Group.js';
import { Scene } from '../engine/Scene.js';
import type { TerrainName } from '../names.js';
import type { PvzEvent } from '../PvzEvent.js';
import type { PvzSettings } from '../PvzSettings.js';
import type { Almanac } from './Almanac.js';
import type { Clock } from './Clock.js';
import type { Dice } from './Dice.js';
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
 * A match has one, which only `getInstance` can make and every object is handed at birth: one clock, one lawn and one
 * purse for all.
 * @pattern GameLoop Step
 * Advances the whole garden by one fixed tick, however fast the screen or the simulation asks for them.
 */
export class GameManager implements Clock {
  /** The garden's clock, in ticks. */
  public now: number = 0;
  public kills: number = 0;
  /** @composition */
  private readonly scene: Scene = new Scene();
  /** @composition */
  public lawn: Lawn = new Lawn(this.almanac.terrains.get('day'), this);
  /** @composition */
  public readonly horde: Horde = new Horde();
  /** @composition */
  public readonly bank: SeedBank = new SeedBank(this);
  /** @composition */
  public readonly sky: Sky = new Sky(this);
  /** @composition */
  public readonly level: LevelManager = new LevelManager(this);
  /** @composition */
  public readonly spawner: Spawner = new Spawner(this, this.scene);
  public readonly shots: Group<Shot> = new Group();
  public readonly pickups: Group<Pickup> = new Group();
  public readonly mowers: Group<Mower> = new Group();

  private constructor(
    public readonly settings: PvzSettings,
    public readonly dice: Dice,
    public readonly almanac: Almanac,
    private readonly events: Subject<PvzEvent>,
  ) {}

  /** There is one instance for each match. */
  public static getInstance(scope: MatchScope): GameManager {
    const { settings, dice, almanac, events } = scope;
    if (scope.manager === null) scope.manager = new GameManager(settings, dice, almanac, events);
    return scope.manager;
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
    this.scene.clear();
    this.lawn = new Lawn(this.almanac.terrains.get(terrain), this);
  }
}
