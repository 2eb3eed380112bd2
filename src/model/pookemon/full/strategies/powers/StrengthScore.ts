import { injectable } from 'inversify';
import type { ReadonlyGame } from '../../../../core/ReadonlyGame.js';
import type { Seat } from '../../../../core/Seat.js';
import type { CardFace } from '../../CardFace.js';
import { ATTACK, HEALTH } from '../../figures.js';
import type { PookemonTypes } from '../../PookemonTypes.js';

/** What happens every turn counts for so many turns. */
const TURNS_AHEAD = 3;

/** An unspent power is worth this share of its holder's health: the weaker the holder, the sooner it is used. */
const POWER_SHARE = 0.1;

const AVERAGE_CARD = (HEALTH.min + HEALTH.max + TURNS_AHEAD * (ATTACK.min + ATTACK.max)) / 2;
const VICTORY = 1_000_000;

/** A seat's strength less its opponent's, in health points. It reads traits, and knows no power by name. */
@injectable()
export class StrengthScore {
  /** It is only given imagined games, so it may look at both hands. */
  public rate(game: ReadonlyGame<PookemonTypes>, seat: Seat): number {
    const result = game.result();
    if (result === null) return this.strength(game, seat) - this.strength(game, 1 - seat);
    if (result.winner === null) return 0;
    return result.winner === seat ? VICTORY : -VICTORY;
  }

  private strength(game: ReadonlyGame<PookemonTypes>, seat: Seat): number {
    const view = game.viewFor(seat);
    const isActing = seat === view.seatToAct;
    const field = isActing ? view.allies : view.enemies;
    const enemies = (isActing ? view.enemies : view.allies).filter((enemy) => enemy !== null);
    let total = view.deckSizeOf(seat) * AVERAGE_CARD;
    for (const card of view.hand) total += this.worth(card);
    for (const ally of field) {
      if (ally === null) continue;
      const eachTurn = this.meanDamage(ally, enemies) + ally.traits.healing() - ally.traits.poison();
      const hasPower = ally.power !== null && ally.power.status !== 'spent';
      total += this.worth(ally) + TURNS_AHEAD * eachTurn + (hasPower ? POWER_SHARE * ally.health : 0);
    }
    return total;
  }

  private worth({ health, attack }: CardFace): number {
    return health + TURNS_AHEAD * attack;
  }

  /** What a Pokémon deals in a turn, on average over the enemies. */
  private meanDamage(ally: CardFace, enemies: readonly CardFace[]): number {
    if (enemies.length === 0 || !ally.traits.canPlay()) return 0;
    let total = 0;
    for (const enemy of enemies) if (ally.canReach(enemy)) total += ally.damageAgainst(enemy);
    return (ally.traits.plays() * total) / enemies.length;
  }
}
