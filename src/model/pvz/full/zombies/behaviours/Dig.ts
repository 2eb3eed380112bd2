import { seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import { Travel } from './Travel.js';

const TUNNEL = new Travel('tunnelling', 1.2);
const SURFACING = seconds(1.3);
const DAZE = seconds(3.5);

/** It comes up just short of the first column, where no mower notices it. */
const TUNNEL_END = -0.1;

/** Tunnels to the left edge, and comes up facing the plants' backs. Robbed of its pickaxe, it comes up where it is. */
export class Dig extends ZombieBehaviour {
  public act(zombie: FullZombie): boolean {
    const { action, body } = zombie;
    if (action.activity === 'rising' && !zombie.facesHouse) {
      action.begin('dazed', DAZE);
      return true;
    }
    if (action.activity !== 'tunnelling') return false;
    if (body.holds('pickaxe') && zombie.x > TUNNEL_END) return TUNNEL.act(zombie);
    zombie.facesHouse = !body.holds('pickaxe');
    action.begin('rising', SURFACING);
    return true;
  }
}
