import type { Character } from '../Character.js';
import { IllegalMove } from '../IllegalMove.js';
import type { Minion } from '../minions/Minion.js';
import type { Refusal } from '../Refusal.js';
import type { Target } from '../Target.js';
import type { Board } from './Board.js';
import type { Victim, Wound } from './BoardEvent.js';
import type { Player } from './Player.js';

/** The rules of attacking, for the active player. */
export class Combat {
  public constructor(private readonly board: Board) {}

  public attack(attackerSlot: number, target: Target): void {
    const field = this.board.active.field;
    if (field.minions.length === 0) throw new IllegalMove({ kind: 'field-empty' });
    const attacker = field.at(attackerSlot);
    if (attacker === null) throw new IllegalMove({ kind: 'no-such-minion' });
    const refusal = attacker.refusalToAttack() ?? this.refusalOfTarget(target);
    if (refusal !== null) throw new IllegalMove(refusal);

    this.fight(attacker, this.board.minionAt(target));
  }

  /** Why nobody may attack this target, or `null` if one may. */
  public refusalOfTarget(target: Target): Refusal | null {
    const enemy = this.board.opponent;
    if (target.seat !== enemy.seat) return { kind: 'enemies-only' };
    if (this.board.characterAt(target) === null) return { kind: 'no-such-minion' };
    if (this.board.minionAt(target)?.mustBeAttackedFirst()) return null;
    return enemy.field.hasTaunt() ? { kind: 'taunt-first' } : null;
  }

  /** Both deal their damage together, even if one dies. With no defender the hero is hit, and does not strike back. */
  private fight(attacker: Minion, defender: Minion | null): void {
    const player = this.board.active;
    const enemy = this.board.opponent;
    const victim = defender ?? enemy.life;
    const blow = this.wound(victim, attacker.attack);
    const strikeBack = this.wound(attacker, defender?.strikeBack() ?? 0);
    attacker.spendAttack();

    const target: Victim = { seat: enemy.seat, name: victim.name };
    this.board.announce({
      kind: 'attacked',
      seat: player.seat,
      attacker: attacker.name,
      target,
      blow,
      strikeBack,
    });
    this.afterDealing(attacker, blow.damage, player);
    if (defender !== null) this.afterDealing(defender, strikeBack.damage, enemy);
    this.board.removeDead(true);
  }

  private wound(victim: Character, damage: number): Wound {
    victim.takeDamage(damage);
    return { damage, healthLeft: victim.health };
  }

  /** The minion's effects may heal its hero. */
  private afterDealing(minion: Minion, damage: number, owner: Player): void {
    const before = owner.life.health;
    minion.afterDealing(damage, owner.life);
    const amount = owner.life.health - before;
    if (amount > 0) this.board.announce({ kind: 'healed', seat: owner.seat, amount });
  }
}
