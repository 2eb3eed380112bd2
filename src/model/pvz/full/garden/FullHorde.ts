import { Group } from '../../engine/Group.js';
import { Horde } from '../../garden/Horde.js';
import type { Point } from '../../geometry.js';
import { BLAST_REACH, LEVEL_REACH } from '../activities.js';
import { MAX_ROWS } from '../figures.js';
import type { FullZombie } from './FullZombie.js';

/** Its attackers are the hostile zombies: some have changed sides. And an attack has a reach. */
export class FullHorde extends Horde<FullZombie> {
  private readonly everyone = new Group<FullZombie>();
  private readonly converts = new Group<FullZombie>();

  public constructor() {
    super(MAX_ROWS);
  }

  public get all(): readonly FullZombie[] {
    return this.everyone.members;
  }

  public get hypnotised(): readonly FullZombie[] {
    return this.converts.members;
  }

  public withId(id: number | null): FullZombie | undefined {
    return this.everyone.withId(id);
  }

  public override between(row: number, fromX: number, toX: number, reach = LEVEL_REACH): FullZombie[] {
    const zombies = super.between(row, fromX, toX);
    return zombies.length === 0 ? zombies : zombies.filter((zombie) => zombie.isExposedTo(reach));
  }

  public override first(
    row: number,
    fromX: number,
    toX: number,
    reach = LEVEL_REACH,
  ): FullZombie | undefined {
    return this.leftmostOf(this.between(row, fromX, toX, reach));
  }

  public override around(centre: Point, radius: number, rows: number, reach = BLAST_REACH): FullZombie[] {
    return super.around(centre, radius, rows).filter((zombie) => zombie.isExposedTo(reach));
  }

  public override add(zombie: FullZombie): void {
    this.everyone.add(zombie);
    if (zombie.isHypnotised) this.converts.add(zombie);
    else super.add(zombie);
  }

  public override remove(zombie: FullZombie): void {
    this.everyone.remove(zombie);
    if (zombie.isHypnotised) this.converts.remove(zombie);
    else super.remove(zombie);
  }
}
