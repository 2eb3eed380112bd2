import { inject, injectable } from 'inversify';
import { Game } from '../../model/hearthstone/Game.js';
import { IllegalMove } from '../../model/hearthstone/IllegalMove.js';
import { type Aim, HERO_SLOT, type Target } from '../../model/hearthstone/Target.js';
import { GAME_VIEW, type GameView } from '../../view/hearthstone/GameView.js';

/**
 * @pattern MVC Controller
 * Turns a typed line into a move. It holds no rule: the model says whether the move is allowed.
 */
@injectable()
export class MoveController {
  /** A card's number, the power or one of the player's minions, and perhaps a target. */
  private static readonly MOVE: RegExp = /^(\d+|p|a\d+)(?:\s+([ae]\d+|h|m))?$/;

  public constructor(
    @inject(Game) private readonly game: Game,
    @inject(GAME_VIEW) private readonly view: GameView,
  ) {}

  /** Returns whether a move was played. If none was, the view has said why. */
  public obey(line: string): boolean {
    try {
      return this.play(line);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.view.showRefusal(error.refusal);
      return false;
    }
  }

  private play(line: string): boolean {
    const [, source, target] = MoveController.MOVE.exec(line) ?? [];
    const aim = target === undefined ? null : this.targetNamed(target);
    if (line === 'fin') this.game.endTurn();
    else if (source === 'p') this.game.usePower(aim);
    else if (source?.startsWith('a') && aim !== null) this.game.attack(this.slotIn(source), aim);
    else if (source !== undefined && !source.startsWith('a')) return this.playCard(Number(source), aim);
    else {
      this.view.showMisreading();
      return false;
    }
    return true;
  }

  private playCard(number: number, aim: Aim): boolean {
    const hand = this.game.viewpoint().hand;
    const card = hand[number - 1];
    if (card === undefined) this.view.showWrongNumber(hand.length);
    else this.game.playCard(card.name, aim);
    return card !== undefined;
  }

  /** `a2` is an ally and `e2` an enemy; `h` is the enemy's hero, and `m` the player's own. */
  private targetNamed(label: string): Target {
    const mine = this.game.viewpoint().seat;
    if (label === 'm') return { seat: mine, slot: HERO_SLOT };
    if (label === 'h') return { seat: 1 - mine, slot: HERO_SLOT };
    return { seat: label.startsWith('a') ? mine : 1 - mine, slot: this.slotIn(label) };
  }

  /** The player counts from 1, and the model from 0. */
  private slotIn(label: string): number {
    return Number(label.slice(1)) - 1;
  }
}
