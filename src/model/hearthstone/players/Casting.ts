import type { Action } from '../cards/Action.js';
import { IllegalMove } from '../IllegalMove.js';
import type { CardName } from '../names.js';
import type { Aim } from '../Target.js';
import type { Board } from './Board.js';
import type { Victim } from './BoardEvent.js';

/** The rules of spending mana, for the active player: any number of cards, and the power once. */
export class Casting {
  public constructor(private readonly board: Board) {}

  public playCard(name: CardName, aim: Aim): void {
    const player = this.board.active;
    const card = player.hand.find(name);
    if (card === null) throw new IllegalMove({ kind: 'not-in-hand', card: name });
    this.check(card, aim);

    player.hand.remove(card);
    this.board.announce({ kind: 'card-played', seat: player.seat, card: name, target: this.victimAt(aim) });
    this.cast(card, aim);
  }

  public usePower(aim: Aim): void {
    const player = this.board.active;
    if (player.hasUsedPower) throw new IllegalMove({ kind: 'power-already-used' });
    const power = player.hero.createPower();
    this.check(power, aim);

    player.spendPower();
    const target = this.victimAt(aim);
    this.board.announce({ kind: 'power-used', seat: player.seat, hero: player.hero.name, target });
    this.cast(power, aim);
  }

  private check(action: Action, aim: Aim): void {
    const mana = this.board.active.mana;
    if (!mana.canPay(action.cost))
      throw new IllegalMove({ kind: 'not-enough-mana', cost: action.cost, mana: mana.left });
    const refusal = action.refusalOf(this.board, aim);
    if (refusal !== null) throw new IllegalMove(refusal);
  }

  private cast(action: Action, aim: Aim): void {
    this.board.active.mana.spend(action.cost);
    action.resolve(this.board, aim);
    this.board.removeDead(false);
  }

  private victimAt(aim: Aim): Victim | null {
    const character = this.board.characterAt(aim);
    return aim === null || character === null ? null : { seat: aim.seat, name: character.name };
  }
}
