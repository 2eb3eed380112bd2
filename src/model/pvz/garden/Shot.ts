import { GameObject } from '../engine/GameObject.js';
import { SIGHT_X, TICKS_PER_SECOND, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { Point } from '../geometry.js';
import type { ShotMemento } from '../mementos.js';
import type { GameManager } from './GameManager.js';
import type { ShotType } from './ShotType.js';
import type { Zombie } from './Zombie.js';

/** World units a tick. */
export const SHOT_SPEED = 4.2 / TICKS_PER_SECOND;

/**
 * @pattern UpdateMethod ConcreteEntity
 * Flies a step along its row at each tick, and stops at the first zombie.
 */
export class Shot extends GameObject {
  public constructor(
    id: number,
    protected ammunition: ShotType,
    start: Point,
    /** The second pea of a volley is made with the first, and leaves a little later. */
    protected readonly since: number,
    public readonly game: GameManager,
  ) {
    super(id, start.x, start.y);
  }

  public get name(): string {
    return 'pea';
  }

  public override get looks(): readonly string[] {
    return this.ammunition.chill === undefined ? [] : ['icy'];
  }

  public get row(): number {
    return Math.floor(this.y);
  }

  public get hasLeft(): boolean {
    return this.game.now >= this.since;
  }

  public onAdd(): void {
    this.game.shots.add(this);
  }

  public update(): void {
    if (!this.hasLeft) return;
    this.advance();
    const victim = this.findVictim();
    if (victim !== undefined) this.strike(victim);
    else if (this.isSpent()) this.destroy();
  }

  public strike(victim: Zombie): void {
    this.affect(victim);
    victim.hurt(this.ammunition.damage);
    this.destroy();
  }

  public save(): ShotMemento {
    const { id, x, y, since } = this;
    return { id, name: this.ammunition.name, x, y, since };
  }

  public restore(memento: ShotMemento): this {
    this.moveTo(memento.x, memento.y);
    return this;
  }

  protected advance(): void {
    this.moveTo(this.x + SHOT_SPEED, this.y);
  }

  protected findVictim(): Zombie | undefined {
    return this.game.horde.first(this.row, this.x - ZOMBIE_HALF_WIDTH, this.x + ZOMBIE_HALF_WIDTH);
  }

  protected affect(victim: Zombie): void {
    if (this.ammunition.chill !== undefined) victim.ailments.chill(this.ammunition.chill);
  }

  protected isSpent(): boolean {
    return this.x > SIGHT_X;
  }

  protected onDestroy(): void {
    this.game.shots.remove(this);
  }
}
