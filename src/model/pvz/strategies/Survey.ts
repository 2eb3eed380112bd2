import type { ReadonlyZombie } from '../face/ReadonlyZombie.js';
import type { Move } from '../Move.js';
import type { PlantName } from '../names.js';
import type { PvzSeatView } from '../PvzSeatView.js';
import { supportFor } from '../Refusal.js';
import { Lane } from './Lane.js';

/** A planting that the expert would like. `price` includes the support, which `move` then plants first. */
export type Wish = Readonly<{ move: Move; price: number }>;

/** Balloons come from this wave on, and are blown away when they get this near. */
const BALLOONS = { firstWave: 10, alarmX: 1.5 } as const;

/** The garden as the expert reads it before a decision. It knows only what the view shows. */
export class Survey {
  /** @composition */
  public readonly lanes: readonly Lane[];
  public readonly isBalloonNear: boolean;
  private readonly costs: ReadonlyMap<PlantName, number>;
  private readonly charged: ReadonlySet<PlantName>;

  public constructor(public readonly view: PvzSeatView) {
    const { plants, packets, zombies } = view;
    const marching = zombies.filter(isMarching).sort((left, right) => left.x - right.x);
    this.lanes = view.terrain.rows.map(
      (_, row) =>
        new Lane(
          row,
          plants.filter((plant) => plant.row === row),
          marching.filter((zombie) => zombie.row === row),
        ),
    );
    this.isBalloonNear = zombies.some(
      ({ action, x }) => action.posture === 'airborne' && x < BALLOONS.alarmX,
    );
    this.costs = new Map(packets.map(({ plant, cost }) => [plant, cost]));
    this.charged = new Set(packets.filter(({ charge }) => charge === 1).map(({ plant }) => plant));
  }

  /** The sun that may be spent: the price of a Blover is kept aside until a balloon calls for it. */
  public get budget(): number {
    const isKept = this.view.progress.wave >= BALLOONS.firstWave && !this.isBalloonNear;
    return Math.max(0, this.view.sun - (isKept ? (this.costs.get('blover') ?? 0) : 0));
  }

  /** For each of these plants whose packet is charged: a wish for the first of these columns that can take it. */
  public wishes(plants: readonly PlantName[], row: number, columns: readonly number[]): Wish[] {
    return plants.flatMap((plant) => (this.charged.has(plant) ? (this.wish(plant, row, columns) ?? []) : []));
  }

  private wish(plant: PlantName, row: number, columns: readonly number[]): Wish | null {
    const price = this.costs.get(plant) ?? 0;
    for (const column of columns) {
      const refusal = this.view.refusalOfTile(plant, { row, column });
      if (refusal === null) return { move: { kind: 'plant', plant, row, column }, price };
      const support = supportFor(refusal);
      const footing = support && this.charged.has(support) ? this.wish(support, row, [column]) : null;
      if (footing) return { move: footing.move, price: price + footing.price };
    }
    return null;
  }
}

/** Whether it is on its way to the house, through the plants. */
function isMarching({ facesHouse, action }: ReadonlyZombie): boolean {
  return (
    facesHouse &&
    action.activity !== 'hanging' &&
    ['standing', 'leaping', 'submerged'].includes(action.posture)
  );
}
