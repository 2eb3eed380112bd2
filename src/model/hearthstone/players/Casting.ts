import type { Action } from '../cards/Action.js';
import { characterAt } from '../cards/Caster.js';
import type { Victim } from '../HearthstoneEvent.js';
import type { Move, PlayCardMove, UsePowerMove } from '../Move.js';
import type { Refusal } from '../Refusal.js';
import type { Aim } from '../Target.js';
import type { Player } from './Player.js';

/** The rules of spending mana, for the player whose turn it is: any number of cards, and the power once. */
export class Casting {
  public constructor(private readonly player: Player) {}

  public legalMoves(): Move[] {
    const { hand, hero, hasUsedPower } = this.player;
    const moves: Move[] = [];
    for (const card of hand.kinds()) {
      for (const target of this.aimsOf(card)) moves.push({ kind: 'play-card', card: card.name, target });
    }
    if (hasUsedPower) return moves;
    for (const target of this.aimsOf(hero.createPower())) moves.push({ kind: 'use-power', target });
    return moves;
  }

  public refusalToPlayCard({ card: name, target }: PlayCardMove): Refusal | null {
    const card = this.player.hand.find(name);
    return card === undefined ? { kind: 'not-in-hand', card: name } : this.refusalOf(card, target);
  }

  public refusalToUsePower({ target }: UsePowerMove): Refusal | null {
    if (this.player.hasUsedPower) return { kind: 'power-already-used' };
    return this.refusalOf(this.player.hero.createPower(), target);
  }

  /** The move must be legal. */
  public playCard({ card: name, target }: PlayCardMove): void {
    const { seat, hand, board } = this.player;
    const card = hand.take(name);
    board.events.notify({ kind: 'card-played', seat, card: name, target: this.victimAt(target) });
    this.cast(card, target);
  }

  /** The move must be legal. */
  public usePower({ target }: UsePowerMove): void {
    const { seat, hero, board } = this.player;
    this.player.hasUsedPower = true;
    board.events.notify({ kind: 'power-used', seat, hero: hero.name, target: this.victimAt(target) });
    this.cast(hero.createPower(), target);
  }

  private aimsOf(action: Action): Aim[] {
    const refusal = this.player.mana.refusalToPay(action.cost) ?? action.refusalToUse(this.player);
    return refusal === null ? action.aims(this.player) : [];
  }

  private refusalOf(action: Action, aim: Aim): Refusal | null {
    return this.player.mana.refusalToPay(action.cost) ?? action.refusalOf(this.player, aim);
  }

  private cast(action: Action, aim: Aim): void {
    this.player.mana.spend(action.cost);
    action.resolve(this.player, aim);
    this.player.board.removeDead(false);
  }

  private victimAt(aim: Aim): Victim | null {
    return aim && { seat: aim.seat, name: characterAt(this.player, aim).name };
  }
}
