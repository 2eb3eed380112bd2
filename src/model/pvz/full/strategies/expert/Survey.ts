import type { Move } from '../../Move.js';
import type { PlantName } from '../../names.js';
import type { PvzSeatView } from '../../PvzSeatView.js';
import type { Packet } from '../../readonly/Packet.js';
import type { ReadonlyZombie } from '../../readonly/ReadonlyZombie.js';
import { supportFor } from '../../PvzRefusal.js';
import { Lane } from './Lane.js';

/** A planting that the expert would like. `price` includes the support, which `move` then plants first. */
export type Proposal = Readonly<{ move: Move; price: number }>;

/** Balloons come from this wave on, and are blown away when they get this near. */
const BALLOONS = { firstWave: 10, alarmX: 1.5 } as const;

/** The garden as the expert reads it before a decision. It knows only what the view shows. */
export class Survey {
  /** @composition */
  public readonly lanes: readonly Lane[];
  public readonly isBalloonNear: boolean;

  /** The sun that may be spent: the price of a Blover is kept aside until a balloon calls for it. */
  public readonly budget: number;
  private readonly charged: readonly Packet[];

  public constructor(private readonly view: PvzSeatView) {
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
    const isKept = view.progress.wave >= BALLOONS.firstWave && !this.isBalloonNear;
    const bloverCost = packets.find(({ plant }) => plant === 'blover')?.cost ?? 0;
    this.budget = Math.max(0, view.sun - (isKept ? bloverCost : 0));
    this.charged = packets.filter(({ charge }) => charge === 1);
  }

  /** For each of these plants whose packet is charged: a proposal for the first of these columns that can take it. */
  public proposals(plants: readonly PlantName[], row: number, columns: readonly number[]): Proposal[] {
    return plants.flatMap((plant) => this.propose(plant, row, columns) ?? []);
  }

  private propose(plant: PlantName, row: number, columns: readonly number[]): Proposal | null {
    const price = this.charged.find((packet) => packet.plant === plant)?.cost;
    if (price === undefined) return null;
    for (const column of columns) {
      const refusal = this.view.refusalOfTile(plant, { row, column });
      if (refusal === null) return { move: { kind: 'plant', plant, row, column }, price };
      const support = supportFor(refusal);
      const base = support && this.propose(support, row, [column]);
      if (base) return { move: base.move, price: price + base.price };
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
