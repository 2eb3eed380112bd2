import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../../core/GameStrategy.js';
import type { Move } from '../../Move.js';
import { Phase } from '../../Phase.js';
import type { PvzSeatView } from '../../PvzSeatView.js';
import type { PvzTypes } from '../../PvzTypes.js';
import { AirDefence } from './AirDefence.js';
import { KITS } from './estimates.js';
import { Farming } from './Farming.js';
import { Fortifying } from './Fortifying.js';
import { FreeMushrooms } from './FreeMushrooms.js';
import { Rescue } from './Rescue.js';
import { Survey } from './Survey.js';
import type { Tactic } from './Tactic.js';

/** Picks a kit for the level. Then it collects all that it can, and follows its tactics in their order. */
@injectable()
export class ExpertStrategy implements GameStrategy<PvzTypes> {
  /** @composition */
  private readonly tactics: readonly Tactic[] = [
    new AirDefence(),
    new Rescue(),
    new FreeMushrooms(),
    new Farming(),
    new Fortifying(),
  ];

  public decide({ view, moves, random }: Situation<PvzTypes>): Decision<PvzTypes> {
    if (view.phase === Phase.TerrainMenu) return { move: random.pick(moves), reason: { kind: 'chance' } };
    if (view.phase === Phase.PlantMenu) return { move: this.pick(view), reason: { kind: 'suits-the-level' } };
    const harvest = moves.find(({ kind }) => kind === 'collect');
    if (harvest) return { move: harvest, reason: { kind: 'harvest' } };
    const planting = moves.some(({ kind }) => kind === 'plant') ? this.plant(new Survey(view)) : null;
    return planting ?? { move: { kind: 'wait' }, reason: { kind: 'patience' } };
  }

  /** No mower stops a balloon, so a Blover comes before all else when the roster has one. */
  private pick(view: PvzSeatView): Move {
    const kit = KITS[view.terrain.name];
    const fearsBalloons = view.roster.some(({ name }) => name === 'balloon');
    const plant = (fearsBalloons ? kit.toSpliced(0, 0, 'blover') : kit).find(
      (name) => view.refusalToPick(name) === null,
    );
    return plant ? { kind: 'pick', plant } : { kind: 'begin' };
  }

  /** A proposal that is too dear keeps the sun from those that follow. */
  private plant(survey: Survey): Decision<PvzTypes> | null {
    let { budget } = survey;
    for (const tactic of this.tactics) {
      const proposal = tactic.propose(survey);
      if (proposal === undefined) continue;
      if (proposal.price <= budget) return { move: proposal.move, reason: tactic.reason };
      budget = 0;
    }
    return null;
  }
}
