import { COLUMNS, seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

const WIND_UP = seconds(1);
const FLIGHT = seconds(1.2);
const DISTANCE = { min: 3, max: 4 } as const;

/** Below half health, and still in the right half of the lawn, throws its Imp over the defences. */
export class ThrowImp extends ZombieBehaviour {
  public act(zombie: FullZombie): boolean {
    const { body, type, action, game, row, x, wave } = zombie;
    if (body.health >= type.health / 2 || x <= COLUMNS / 2) return false;
    if (action.activity === 'throwing') {
      zombie.lose('imp');
      const imp = game.spawner.zombie('imp', row, x, { wave });
      imp.action.begin('thrown', FLIGHT, -game.dice.decimal(DISTANCE.min, DISTANCE.max));
    } else {
      action.begin('throwing', WIND_UP);
    }
    return true;
  }
}
