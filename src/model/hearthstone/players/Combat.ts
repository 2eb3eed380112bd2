import { itemAt } from '../../core/lists.js';
import type { Character } from '../Character.js';
import type { Wound } from '../HearthstoneEvent.js';
import type { AttackMove } from '../Move.js';
import type { Refusal } from '../Refusal.js';
import { HERO_SLOT, heroOf, isSameAim, type Target } from '../Target.js';
import type { Player } from './Player.js';

/** The rules of attacking, for the player whose turn it is. */
export class Combat {
  private readonly enemy: Player;

  public constructor(private readonly player: Player) {
    this.enemy = player.opponent;
  }

  public legalMoves(): AttackMove[] {
    const targets = this.targets();
    const moves: AttackMove[] = [];
    this.player.field.minions.forEach((minion, attacker) => {
      if (minion.canAttack()) for (const target of targets) moves.push({ kind: 'attack', attacker, target });
    });
    return moves;
  }

  public refusalToAttack({ attacker: slot, target }: AttackMove): Refusal | null {
    if (this.player.field.minions.length === 0) return { kind: 'field-empty' };
    const attacker = this.player.field.minions[slot];
    if (attacker === undefined) return { kind: 'no-such-minion' };
    const refusal = attacker.refusalToAttack();
    if (refusal !== null) return refusal;
    if (target.seat !== this.enemy.seat) return { kind: 'enemies-only' };
    if (target.slot !== HERO_SLOT && this.enemy.field.minions[target.slot] === undefined)
      return { kind: 'no-such-minion' };
    return this.targets().some((allowed) => isSameAim(allowed, target)) ? null : { kind: 'taunt-first' };
  }

  /** The move must be legal. Both deal their damage together, even if one dies. A hero does not strike back. */
  public attack({ attacker: slot, target }: AttackMove): void {
    const { player, enemy } = this;
    const attacker = itemAt(player.field.minions, slot);
    const defender = target.slot === HERO_SLOT ? null : itemAt(enemy.field.minions, target.slot);
    const victim = defender ?? enemy.life;
    const blow = this.wound(victim, attacker.attack);
    const damageBack = defender && player.rules.defenderStrikesBack ? defender.attack : 0;
    const strikeBack = this.wound(attacker, damageBack);
    attacker.spendAttack();
    player.board.events.notify({
      kind: 'attacked',
      seat: player.seat,
      attacker: attacker.name,
      target: { seat: enemy.seat, name: victim.name },
      blow,
      strikeBack,
    });
    attacker.afterDealing(blow.damage, player.life);
    defender?.afterDealing(strikeBack.damage, enemy.life);
    player.board.removeDead(true);
  }

  /** The minions with Taunt if there is any; otherwise the hero and every minion. */
  private targets(): Target[] {
    const { seat, field } = this.enemy;
    const taunts = field.targets().filter((_, slot) => field.minions[slot]?.mustBeAttackedFirst());
    return taunts.length > 0 ? taunts : [heroOf(seat), ...field.targets()];
  }

  private wound(victim: Character, damage: number): Wound {
    victim.takeDamage(damage);
    return { damage, healthLeft: victim.health };
  }
}
