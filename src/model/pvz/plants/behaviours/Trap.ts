import type { Reach } from '../../activities.js';
import { seconds } from '../../figures.js';
import type { Plant } from '../../garden/Plant.js';
import { PlantBehaviour } from '../../garden/PlantBehaviour.js';
import type { Zombie } from '../../garden/Zombie.js';
import type { Effect } from '../effects.js';

/** Durations are in seconds, and distances in tiles from the plant's middle. */
export type TrapData = Readonly<{
  arming?: number;
  behind: number;
  ahead: number;
  reach: Reach;

  /** A zombie that is about to jump does not set it off. */
  ignoresJumpers?: boolean;

  /** What happens to the prey as soon as it is noticed. */
  seize?: (prey: Zombie, ticks: number) => void;
  windUp: number;
  effect: Effect;
}>;

/** In ticks. No zombie crosses a trap between two looks. */
export const LOOK_PERIOD = 5;

/** Lies in wait, strikes at the first zombie that comes near, and is used up. */
export class Trap extends PlantBehaviour {
  public constructor(private readonly data: TrapData) {
    super();
  }

  public override start(plant: Plant): void {
    const { arming } = this.data;
    plant.begin(arming === undefined ? 'idle' : 'arming', seconds(arming ?? 0));
  }

  public override act(plant: Plant): void {
    if (plant.activity === 'striking') this.strike(plant);
    else this.watch(plant);
  }

  private watch(plant: Plant): void {
    const { behind, ahead, reach, ignoresJumpers, seize, windUp } = this.data;
    const prey = plant.game.horde
      .between(plant.row, plant.x - behind, plant.x + ahead, reach)
      .find(({ body }) => !ignoresJumpers || !(body.holds('pole') || body.holds('pogo-stick')));
    if (prey === undefined) {
      plant.remain('idle', LOOK_PERIOD);
      return;
    }
    plant.aimAt(prey);
    plant.begin('striking', seconds(windUp));
    seize?.(prey, seconds(windUp));
  }

  private strike(plant: Plant): void {
    const { target } = plant;
    if (target) plant.aimAt(target);
    plant.announceTrigger();
    plant.lose('used-up');
    this.data.effect(plant);
  }
}
