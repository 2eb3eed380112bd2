import type { Pokemon } from '../cards/Pokemon.js';
import type { PlayerStrategy } from '../strategies/PlayerStrategy.js';
import type { Target } from '../strategies/Target.js';
import type { EndOfTurnPhase } from './EndOfTurnPhase.js';
import type { GameOverPhase } from './GameOverPhase.js';
import { IllegalMove } from './IllegalMove.js';
import { PhaseName } from './PhaseName.js';
import { Refusal } from './Refusal.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * Each Pokémon on the field may attack once, in any order, until none can or the player stops.
 */
export class AttackPhase extends TurnPhase {
  public readonly name = PhaseName.Attack;
  protected override readonly refusal: Refusal = Refusal.PlacementOver;

  /**
   * @guard EndOfTurn personne ne peut attaquer
   * @guard GameOver un joueur n'a plus de Pokémon
   */
  public advance(): AttackPhase | EndOfTurnPhase | GameOverPhase {
    if (this.board.hasLoser()) return this.phases.gameOver;
    return this.isAttackLeft() ? this : this.phases.endOfTurn;
  }

  public override attack(attackerSlot: number, targetSlot: number): AttackPhase {
    const attacker = this.board.active.field.at(attackerSlot);
    if (attacker === null) throw new IllegalMove(Refusal.NoAttacker);
    if (!this.board.referee.isReady(attacker)) throw new IllegalMove(Refusal.CannotAttack);
    const target = this.board.opponent.field.at(targetSlot);
    if (target === null || !this.board.referee.canReach(attacker, target))
      throw new IllegalMove(Refusal.NoTarget);

    this.board.attack(attacker, target);
    return this.phases.attack;
  }

  public override endTurn(): EndOfTurnPhase {
    this.board.pass();
    return this.phases.endOfTurn;
  }

  public override playWith(strategy: PlayerStrategy): TurnPhase {
    const allies = this.board.active.field;
    const attackers = allies.pokemons().filter((ally) => this.mayAttack(ally));
    const attacker = attackers[strategy.chooseAttacker(attackers)];
    if (attacker === undefined) throw new IllegalMove(Refusal.NoAttacker);

    const target = strategy.chooseTarget(this.targetsOf(attacker));
    return this.attack(allies.slotOf(attacker), target.slot);
  }

  protected isAttackLeft(): boolean {
    return this.board.active.field.slots.some((ally) => ally !== null && this.mayAttack(ally));
  }

  private mayAttack(ally: Pokemon): boolean {
    return this.board.referee.isReady(ally) && this.board.referee.hasTarget(ally, this.board.opponent.field);
  }

  private targetsOf(attacker: Pokemon): Target[] {
    const referee = this.board.referee;
    const enemies = this.board.opponent.field;
    const reachable = enemies.pokemons().filter((enemy) => referee.canReach(attacker, enemy));
    return reachable.map((enemy) => ({
      slot: enemies.slotOf(enemy),
      health: enemy.health,
      matchup: referee.matchup(attacker, enemy),
    }));
  }
}
