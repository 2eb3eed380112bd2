import type { Seat } from '../../model/core/Seat.js';
import { type Colour, COLOURS } from '../../model/uno/cards/Colour.js';
import { type CardChoice, type CardOffer, Player } from '../../model/uno/players/Player.js';
import type { Viewpoint } from '../../model/uno/Viewpoint.js';
import type { GameView } from '../../view/uno/GameView.js';
import type { AnswerReader } from './AnswerReader.js';

/**
 * @pattern MVC Controller
 * Has the view show each question of the rules, and turns what is typed into its answer. It holds no rule.
 */
export class HumanPlayer extends Player {
  public constructor(
    seat: Seat,
    private readonly view: GameView,
    private readonly answers: AnswerReader,
  ) {
    super(seat);
  }

  public chooseCard(offer: CardOffer, viewpoint: Viewpoint): Promise<CardChoice | null> {
    this.view.askForCard(offer, viewpoint);
    return this.answers.readCard(viewpoint.sortedHand);
  }

  public chooseColour(viewpoint: Viewpoint): Promise<Colour> {
    this.view.askForColour(viewpoint);
    return this.answers.readChoice(COLOURS);
  }

  public wantsToCatch(viewpoint: Viewpoint): Promise<boolean> {
    this.view.askToCatch(viewpoint);
    return this.answers.readChoice([true, false]);
  }

  public wantsToChallenge(viewpoint: Viewpoint): Promise<boolean> {
    this.view.askToChallenge(viewpoint);
    return this.answers.readChoice([true, false]);
  }
}
