import { Sun } from '../../garden/Sun.js';
import type { PickupName } from '../names.js';
import type { ReadonlyPickup } from '../readonly/ReadonlyPickup.js';
import type { PickupSnapshot } from '../Snapshot.js';
import type { FullGameManager } from './FullGameManager.js';

/** A sun, or a coin, which falls and vanishes as a sun does. */
export class Pickup extends Sun implements ReadonlyPickup {
  declare protected readonly game: FullGameManager;
  public kind: PickupName = 'sun';
  public since = 0;

  public override get name(): PickupName {
    return this.kind;
  }

  public override start(): void {
    this.since = this.game.now;
  }

  public override save(): PickupSnapshot {
    const { id, name, value, x, y, since, landsAt } = this;
    return { id, name, value, x, y, since, landsAt };
  }

  public override restore(saved: PickupSnapshot): this {
    this.kind = saved.name;
    this.since = saved.since;
    return super.restore(saved);
  }

  protected override pay(): void {
    if (this.kind === 'sun') super.pay();
    else this.game.bank.coins += this.value;
  }
}
