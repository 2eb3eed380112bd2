import { AttackPhase } from '../../phases/AttackPhase.js';
import type { GameOverPhase } from '../../phases/GameOverPhase.js';
import type { TurnPhase } from '../../phases/TurnPhase.js';
import type { PlayerStrategy } from '../../strategies/PlayerStrategy.js';
import type { Fighter } from '../Fighter.js';
import type { HeldPower } from '../HeldPower.js';
import { IllegalPower } from '../IllegalPower.js';
import { PowerRefusal } from '../PowerRefusal.js';
import type { PoweredBoard } from '../PoweredBoard.js';
import { PowerUse } from '../PowerUse.js';
import type { PowerStrategy } from '../strategies/PowerStrategy.js';
import type { PickingPhase } from './PickingPhase.js';
import type { PoweredPhases } from './PoweredPhases.js';

/**
 * The player may attack instead, so it is an attack phase. It inherits `attack`, which leads to the plain one:
 * that is how the first attack closes the powers.
 *
 * @pattern State ConcreteState
 * Each Pokémon on the field may use its power, in any order, until the first attack.
 */
export class PowersPhase extends AttackPhase {
  public constructor(
    protected override readonly board: PoweredBoard,
    protected override readonly phases: PoweredPhases,
    private readonly strategy: PowerStrategy,
  ) {
    super(board, phases);
  }

  /**
   * @guard Attack aucun pouvoir utilisable
   * @guard GameOver un joueur n'a plus de Pokémon
   */
  public override advance(): PowersPhase | AttackPhase | GameOverPhase {
    if (this.board.hasLoser()) return this.phases.gameOver;
    return this.usableSlots().length > 0 ? this : this.phases.attack;
  }

  public usePower(slot: number): PickingPhase {
    return this.phases.startPicking(this.prepare(slot));
  }

  public override playWith(strategy: PlayerStrategy): TurnPhase {
    const options = this.usableSlots().map((slot) => {
      const use = this.prepare(slot);
      return { position: slot, pokemon: use.user.pokemon, helps: use.power.isWorthUsing(use) };
    });
    const chosen = this.strategy.chooseUser(options);
    if (chosen !== null) return this.usePower(chosen.position);
    return this.isAttackLeft() ? super.playWith(strategy) : this.endTurn();
  }

  public usableSlots(): number[] {
    const usable = this.board
      .allies()
      .filter((ally) => ally.held !== null && this.refusalOf(ally, ally.held) === null);
    return usable.map((ally) => this.board.active.field.slotOf(ally.pokemon));
  }

  /** A use of the power on that slot, with no pick made yet. */
  public prepare(slot: number): PowerUse {
    const pokemon = this.board.active.field.at(slot);
    if (pokemon === null) throw new IllegalPower(PowerRefusal.NoUser);
    const user = this.board.ledger.fighter(pokemon);
    if (user.held === null) throw new IllegalPower(PowerRefusal.NoPower);
    const refusal = this.refusalOf(user, user.held);
    if (refusal !== null) throw new IllegalPower(refusal);

    return new PowerUse(this.board, user, user.held);
  }

  /** The rules that all powers share. */
  private refusalOf(user: Fighter, held: HeldPower): PowerRefusal | null {
    if (held.status === 'spent') return PowerRefusal.Spent;
    if (!user.traits.canPlay()) return PowerRefusal.CannotPlay;
    if (held.mustRest(user.traits.plays())) return PowerRefusal.Resting;
    if (!new PowerUse(this.board, user, held).isPossible()) return PowerRefusal.NoTarget;
    return null;
  }
}
