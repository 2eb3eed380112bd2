import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../core/GameStrategy.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { PvzSeatView } from '../PvzSeatView.js';
import type { PvzTypes } from '../PvzTypes.js';
import { Farming } from './Farming.js';
import { Fortifying } from './Fortifying.js';
import { KITS } from './lore.js';
import { Rescue } from './Rescue.js';
import { Survey } from './Survey.js';
import type { Tactic } from './Tactic.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Picks a kit for the level. Then, in this order: collects, saves the rows that would not hold, farms, fortifies.
 */
@injectable()
export class ExpertGardener implements GameStrategy<PvzTypes> {
  /** @composition */
  private readonly tactics: readonly Tactic[] = [new Rescue(), new Farming(), new Fortifying()];

  public decide({ view, moves, random }: Situation<PvzTypes>): Decision<PvzTypes> {
    if (view.phase === Phase.TerrainMenu) return { move: random.pick(moves), reason: { kind: 'chance' } };
    if (view.phase === Phase.PlantMenu) return { move: this.pick(view), reason: { kind: 'suits-the-level' } };
    const harvest = moves.find(({ kind }) => kind === 'collect');
    if (harvest) return { move: harvest, reason: { kind: 'harvest' } };
    const planting = moves.some(({ kind }) => kind === 'plant') ? this.plant(new Survey(view)) : null;
    return planting ?? { move: { kind: 'wait' }, reason: { kind: 'patience' } };
  }

  private pick(view: PvzSeatView): Move {
    const next = KITS[view.terrain.name].find(
      ([plant, against]) =>
        view.refusalToPick(plant) === null &&
        (against === undefined || view.roster.some(({ name }) => name === against)),
    );
    return next ? { kind: 'pick', plant: next[0] } : { kind: 'begin' };
  }

  /** A wish that is too dear keeps its sun from the wishes that follow. */
  private plant(survey: Survey): Decision<PvzTypes> | null {
    let spare = survey.view.sun;
    for (const tactic of this.tactics) {
      for (const { move, price } of tactic.wishes(survey)) {
        if (price <= spare) return { move, reason: tactic.reason };
        spare = 0;
      }
    }
    return null;
  }
}
