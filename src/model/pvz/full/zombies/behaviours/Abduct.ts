import { seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import { centreOf } from '../../../geometry.js';

const DROP = seconds(3);
const HANG = seconds(3);
const CLIMB = seconds(1);

/** Drops on a random plant, hangs there, and leaves with it. An Umbrella Leaf sends it back empty-handed. */
export class Abduct extends ZombieBehaviour {
  public override start(zombie: FullZombie): void {
    const { lawn, dice } = zombie.game;
    const planted = lawn.plots.filter((plot) => plot.firstTaken);
    const plot = dice.pick(planted.length > 0 ? planted : lawn.plots);
    zombie.moveToRow(plot.row);
    zombie.moveTo(centreOf(plot).x, centreOf(plot).y);
    zombie.action.begin('dropping', DROP);
  }

  public act(zombie: FullZombie): boolean {
    const { action, plot, game } = zombie;
    const umbrella = plot && game.lawn.umbrellaOver(plot);
    if (action.activity === 'leaving') {
      zombie.leave();
    } else if (action.activity === 'hanging') {
      plot?.firstTaken?.fell('stolen');
      action.begin('leaving', CLIMB);
    } else if (umbrella) {
      umbrella.announceTrigger();
      action.begin('leaving', CLIMB);
    } else {
      action.begin('hanging', HANG);
    }
    return true;
  }
}
