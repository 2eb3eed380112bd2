import { inject, injectable } from 'inversify';
import { Phases } from '../../phases/Phases.js';
import { PoweredBoard } from '../PoweredBoard.js';
import type { PowerUse } from '../PowerUse.js';
import { POWER_STRATEGY, type PowerStrategy } from '../strategies/PowerStrategy.js';
import { PickingPhase } from './PickingPhase.js';
import { PoweredPlacementPhase } from './PoweredPlacementPhase.js';
import { PowersPhase } from './PowersPhase.js';

/** The phases of Phase 1, of which one is replaced, and two more. */
@injectable()
export class PoweredPhases extends Phases {
  /** @composition */
  public override readonly placement: PoweredPlacementPhase;
  /** @composition */
  public readonly powers: PowersPhase;
  /** @composition */
  private latestPicking: PickingPhase | null = null;

  public constructor(
    @inject(PoweredBoard) private readonly board: PoweredBoard,
    @inject(POWER_STRATEGY) private readonly strategy: PowerStrategy,
  ) {
    super(board);
    this.placement = new PoweredPlacementPhase(board, this);
    this.powers = new PowersPhase(board, this, strategy);
  }

  public get picking(): PickingPhase | null {
    return this.latestPicking;
  }

  /** Each use of a power has a phase of its own, which holds its picks. */
  public startPicking(use: PowerUse): PickingPhase {
    this.latestPicking = new PickingPhase(this.board, this, this.strategy, use);
    return this.latestPicking;
  }
}
