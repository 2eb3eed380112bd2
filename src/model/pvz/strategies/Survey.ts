import type { Move } from '../Move.js';
import type { PlantName } from '../names.js';
import type { PvzSeatView } from '../PvzSeatView.js';
import { supportFor } from '../Refusal.js';
import { Lane } from './Lane.js';

/** A planting that the expert would like. `price` includes the support, which `move` then plants first. */
export type Wish = Readonly<{ move: Move; price: number }>;

/** The garden as the expert reads it before a decision. It knows only what the view shows. */
export class Survey {
  public readonly lanes: readonly Lane[];
  private readonly costs: ReadonlyMap<PlantName, number>;
  private readonly charged: ReadonlySet<PlantName>;

  public constructor(public readonly view: PvzSeatView) {
    const { plants, packets } = view;
    const coming = view.zombies
      .filter(
        ({ isHypnotised, facesHouse, action, type }) =>
          !isHypnotised &&
          facesHouse &&
          type.name !== 'bungee' &&
          action.posture !== 'underground' &&
          action.posture !== 'away',
      )
      .sort((left, right) => left.x - right.x);
    this.lanes = view.terrain.rows.map(
      (_, row) =>
        new Lane(
          row,
          plants.filter((plant) => plant.row === row),
          coming.filter((zombie) => zombie.row === row),
        ),
    );
    this.costs = new Map(packets.map(({ plant, cost }) => [plant, cost]));
    this.charged = new Set(packets.filter(({ charge }) => charge === 1).map(({ plant }) => plant));
  }

  /** Those of these plants that the gardener has a packet of. */
  public inBank(plants: readonly PlantName[]): PlantName[] {
    return plants.filter((plant) => this.costs.has(plant));
  }

  /** The plant on the first of these columns that can take it, if its packet is charged. */
  public wish(plant: PlantName, row: number, columns: readonly number[]): Wish[] {
    if (!this.charged.has(plant)) return [];
    const price = this.costs.get(plant) ?? 0;
    for (const column of columns) {
      const refusal = this.view.refusalOfTile(plant, { row, column });
      if (refusal === null) return [{ move: { kind: 'plant', plant, row, column }, price }];
      const support = supportFor(refusal);
      if (support && this.charged.has(support) && this.view.refusalOfTile(support, { row, column }) === null)
        return [
          {
            move: { kind: 'plant', plant: support, row, column },
            price: price + (this.costs.get(support) ?? 0),
          },
        ];
    }
    return [];
  }
}
