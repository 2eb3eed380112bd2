import { HOUSE_X, ZOMBIE_HALF_WIDTH } from '../../figures.js';
import { Shot, SHOT_SPEED } from '../../garden/Shot.js';
import type { Point } from '../../geometry.js';
import type { Course } from '../Course.js';
import { EXIT_X } from '../figures.js';
import type { ShotName } from '../names.js';
import type { ReadonlyShot } from '../readonly/ReadonlyShot.js';
import type { ShotSnapshot } from '../Snapshot.js';
import type { FullGameManager } from './FullGameManager.js';
import type { FullShotType } from './FullShotType.js';
import type { FullZombie } from './FullZombie.js';

/** A shot that may fly any way or be lobbed, and which changes type when it crosses a Torchwood. */
export class FullShot extends Shot implements ReadonlyShot {
  public dx = SHOT_SPEED;
  public dy = 0;
  public endsAt: number;
  public targetId: number | null = null;

  /** Unless it is steered, it flies forward as far as the terrain lets it. */
  public constructor(
    id: number,
    protected override ammunition: FullShotType,
    start: Point,
    since: number,
    public override readonly game: FullGameManager,
  ) {
    super(id, ammunition, start, since, game);
    this.endsAt = since + Math.ceil(game.lawn.rangeFrom(Math.floor(start.x)) / SHOT_SPEED);
  }

  public get type(): FullShotType {
    return this.ammunition;
  }

  public override get name(): ShotName {
    return this.type.name;
  }

  public get isLobbed(): boolean {
    return this.type.flight !== undefined;
  }

  public get progress(): number {
    return Math.min(1, (this.game.now - this.since) / Math.max(1, this.endsAt - this.since));
  }

  public steer({ dx, dy, endsAt, target }: Course): void {
    this.dx = dx;
    this.dy = dy;
    this.endsAt = endsAt;
    this.targetId = target;
  }

  public override update(): void {
    const { flight } = this.type;
    if (flight === undefined) super.update();
    else if (this.hasLeft) flight.advance(this);
    if (this.x < HOUSE_X || this.x > EXIT_X || this.y < 0 || this.y > this.game.lawn.rows) this.destroy();
  }

  public override strike(victim: FullZombie): void {
    const isHeadOn = this.dx * victim.heading < 0;
    const path = this.type.path === 'front' && !isHeadOn ? 'around' : this.type.path;
    if (path !== 'front' || !victim.body.hasShield) this.affect(victim);
    victim.hurt(this.type.damage, path);
    this.land();
  }

  public land(): void {
    this.destroy();
    this.game.announce({ kind: 'shot-landed', shot: this.name, x: this.x, y: this.y });
  }

  public override save(): ShotSnapshot {
    const { id, name, x, y, dx, dy, since, endsAt, targetId: target } = this;
    return { id, name, x, y, dx, dy, since, endsAt, target };
  }

  public override restore(saved: ShotSnapshot): this {
    this.steer(saved);
    return super.restore(saved);
  }

  public override advance(): void {
    const column = Math.floor(this.x);
    this.moveTo(this.x + this.dx, this.y + this.dy);
    const { heated } = this.type;
    if (heated === undefined || Math.floor(this.x) === column) return;
    if (this.game.lawn.plotAt(this.row, Math.floor(this.x))?.plantThatIs('torch'))
      this.ammunition = this.game.almanac.shots.get(heated);
  }

  /** A star that flies up or down sweeps its whole column, or it would miss a zombie that eats there. */
  protected override findVictim(): FullZombie | undefined {
    const width = this.dx === 0 ? 0.5 : ZOMBIE_HALF_WIDTH;
    return this.game.horde.first(this.row, this.x - width, this.x + width, this.type.reach);
  }

  protected override isSpent(): boolean {
    return super.isSpent() || this.game.now >= this.endsAt;
  }

  protected override affect(victim: FullZombie): void {
    const { effect, splash, reach, path } = this.type;
    super.affect(victim);
    effect?.(victim);
    if (splash === undefined) return;
    const neighbours = this.game.horde.attackers.filter(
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
