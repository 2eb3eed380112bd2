import { seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import type { ToolName } from '../../items.js';

const DURATION = seconds(1.8);

/** How far into the next tile it lands. */
const OVERSHOOT = 0.1;

/** Jumps the first plant that it meets, and loses its tool. A Tall-nut stops the jump, and the tool is still lost. */
export class Vault extends ZombieBehaviour {
  public constructor(private readonly tool: ToolName) {
    super();
  }

  public act(zombie: FullZombie): boolean {
    const { plot } = zombie;
    if (plot?.outermost === undefined) return false;
    const distance = plot.plantThatIs('tall') ? 0 : plot.column - OVERSHOOT - zombie.x;
    zombie.action.begin('vaulting', DURATION, distance);
    zombie.lose(this.tool);
    return true;
  }
}
