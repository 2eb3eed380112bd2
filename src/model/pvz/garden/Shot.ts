import { GameObject } from '../engine/GameObject.js';
import { EXIT_X, HOUSE_X } from '../figures.js';
import type { Point } from '../geometry.js';
import type { ShotName } from '../names.js';
import type { ReadonlyShot } from '../readonly/ReadonlyShot.js';
import type { GameManager } from './GameManager.js';
import type { ShotType } from './ShotType.js';
import type { Zombie } from './Zombie.js';

/** How far a shot goes at each tick, from which tick to which, and the id of the zombie that it follows. */
export type Course = Readonly<{
  dx: number;
  dy: number;
  since: number;
  endsAt: number;
  target: number | null;
}>;

/**
 * @pattern TypeObject TypedObject
 * Changes type in mid-flight when it crosses a Torchwood, which no subclass could do.
 * @pattern UpdateMethod ConcreteEntity
 * Flies a step at each tick.
 */
export class Shot extends GameObject implements ReadonlyShot {
  public dx: number;
  public readonly dy: number;
  public readonly endsAt: number;
  public readonly targetId: number | null;

  /** The second pea of a volley is made with the first, and leaves a little later. */
  private readonly since: number;

  public constructor(
    id: number,
    public type: ShotType,
    start: Point,
    course: Course,
    public readonly game: GameManager,
  ) {
    super(id, start.x, start.y);
    this.dx = course.dx;
    this.dy = course.dy;
    this.endsAt = course.endsAt;
    this.targetId = course.target;
    this.since = course.since;
  }

  public get name(): ShotName {
    return this.type.name;
  }

  public get row(): number {
    return Math.floor(this.y);
  }

  public get isLobbed(): boolean {
    return this.type.flight.isLobbed;
  }

  public get hasLeft(): boolean {
    return this.game.now >= this.since;
  }

  public get progress(): number {
    return Math.min(1, (this.game.now - this.since) / Math.max(1, this.endsAt - this.since));
  }

  private get isAstray(): boolean {
    return this.x < HOUSE_X || this.x > EXIT_X || this.y < 0 || this.y > this.game.lawn.terrain.rows.length;
  }

  public update(): void {
    if (this.hasLeft) this.type.flight.advance(this);
    if (this.isAstray) this.destroy();
  }

  public strike(victim: Zombie): void {
    const { damage, effect } = this.type;
    const isHeadOn = this.dx * victim.heading < 0;
    const path = this.type.path === 'front' && !isHeadOn ? 'around' : this.type.path;
    if (path !== 'front' || !victim.body.hasShield) {
      effect?.(victim);
      this.splash(victim);
    }
    victim.hurt(damage, path);
    this.land();
  }

  public land(): void {
    this.destroy();
    this.game.announce({ kind: 'shot-landed', shot: this.name, x: this.x, y: this.y });
  }

  protected onDestroy(): void {
    this.game.shots.remove(this);
  }

  private splash(victim: Zombie): void {
    const { splash, reach, path } = this.type;
    if (splash === undefined) return;
    const neighbours = this.game.horde.hostile.filter(
      (zombie) =>
        zombie !== victim &&
        Math.abs(zombie.row - victim.row) <= splash.rows &&
        Math.abs(zombie.x - victim.x) <= splash.width &&
        zombie.isExposedTo(reach),
    );
    const damage = Math.min(splash.damage, Math.floor(splash.cap / neighbours.length));
    for (const neighbour of neighbours) neighbour.hurt(damage, path);
  }
}
