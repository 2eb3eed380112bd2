import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import type { ItemName } from '../../items.js';

/** Behaviours that last as long as the zombie keeps an item, and what happens when it loses it. */
export class WhileHolding extends ZombieBehaviour {
  public constructor(
    private readonly item: ItemName,
    private readonly behaviours: readonly ZombieBehaviour[],
    private readonly onLoss?: (zombie: FullZombie) => void,
  ) {
    super();
  }

  public override start(zombie: FullZombie): void {
    for (const behaviour of this.behaviours) behaviour.start(zombie);
  }

  public act(zombie: FullZombie): boolean {
    return zombie.body.holds(this.item) && this.behaviours.some((behaviour) => behaviour.act(zombie));
  }

  public override onItemLost(zombie: FullZombie, item: ItemName): void {
    // A zombie that Tangle Kelp is pulling under has no time to react.
    if (item === this.item && zombie.action.posture !== 'away') this.onLoss?.(zombie);
  }
}
