import { inject, injectable } from 'inversify';
import { COLOURS } from '../../../../model/uno/cards/Colour.js';
import type { Move, PlayMove } from '../../../../model/uno/full/Move.js';
import { Phase } from '../../../../model/uno/full/Phase.js';
import type { Reason } from '../../../../model/uno/full/Reason.js';
import type { UnoRefusal } from '../../../../model/uno/full/UnoRefusal.js';
import type { UnoSeatView } from '../../../../model/uno/full/UnoSeatView.js';
import type { UnoTypes } from '../../../../model/uno/full/UnoTypes.js';
import type { Prompter } from '../../../core/play/Prompter.js';
import { unpainted } from '../../../core/text/paint.js';
import { type Sentences, tell } from '../../../core/text/tell.js';
import { CardText } from '../board/CardText.js';
import { MOVE_MESSAGES, type MoveMessages } from './MoveMessages.js';

@injectable()
export class UnoPrompter implements Prompter<UnoTypes> {
  private readonly moves: Sentences<Move, UnoSeatView> = {
    play: (move, view) => this.describePlay(move, view),
    draw: (_, view) => this.messages.draw(view.penalty),
    pass: (_, view) =>
      this.messages.moves[view.phase === Phase.Drawn && this.isActor(view) ? 'keep' : 'pass'],
    'name-colour': ({ colour }) => this.text.colour(colour),
    catch: () => this.messages.moves.catch,
    challenge: () => this.messages.moves.challenge,
  };

  public constructor(
    @inject(CardText) private readonly text: CardText,
    @inject(MOVE_MESSAGES) private readonly messages: MoveMessages,
  ) {}

  public question(view: UnoSeatView, moves: readonly Move[], partsGiven: number): string {
    const plays = moves.filter((move) => move.kind === 'play');
    if (partsGiven > 0) return this.askRestOf(plays);
    const question = this.askMove(view, moves, plays[0]);
    const needsReminder = plays.some(({ callsUno }) => callsUno) && view.rules.asksForCall;
    return needsReminder && view.phase === Phase.Turn
      ? `${question} ${this.messages.callReminder}`
      : question;
  }

  public describe(move: Move, view: UnoSeatView): string {
    return unpainted(tell(this.moves, move, view));
  }

  public explainRefusal(refusal: UnoRefusal): string {
    return unpainted(tell(this.messages.refusals, refusal, this.text));
  }

  public explainReason(reason: Reason): string {
    return tell(this.messages.reasons, reason, undefined);
  }

  private askMove(view: UnoSeatView, moves: readonly Move[], play: PlayMove | undefined): string {
    const { messages, text } = this;
    const has = (kind: Move['kind']): boolean => moves.some((move) => move.kind === kind);
    if (has('name-colour')) return this.askColour();
    if (has('catch')) return messages.askCatch;
    if (play && view.phase === Phase.Drawn) return messages.askDrawn(text.card(play.card), has('pass'));
    if (play && view.phase === Phase.JumpIn) return messages.askJumpIn(text.card(play.card));
    const offers = [
      ...(play ? [messages.offerCard(this.example(play, view))] : []),
      ...(['draw', 'pass', 'challenge'] as const).filter(has).map((kind) => messages.offers[kind]),
    ];
    return view.phase === Phase.Answer
      ? messages.askAnswer(view.penalty, offers)
      : messages.askTurn(offers, has('play'));
  }

  /** The plays that are left differ by what has not been said yet. */
  private askRestOf(plays: readonly PlayMove[]): string {
    if (new Set(plays.map(({ colour }) => colour)).size > 1) return this.askColour();
    const targets = new Set(plays.flatMap(({ target }) => (target === null ? [] : String(target + 1))));
    return targets.size > 1 ? this.messages.askTarget([...targets]) : this.messages.askCall;
  }

  private askColour(): string {
    return this.messages.askColour(COLOURS.map((colour) => this.text.colour(colour)));
  }

  /** A legal card, typed each way: "3 = 5 rouge = r5". */
  private example({ card }: PlayMove, view: UnoSeatView): string {
    const number = view.sortedHand.findIndex(({ name }) => name === card) + 1;
    const name = unpainted(this.text.card(card)).toLowerCase();
    const { colour, symbol } = view.card(card);
    if (colour === null) return `${number} = ${name}`;
    const initial = (word: string): string => word.toLowerCase().replace(/(?<=[a-z]).*/, '');
    return `${number} = ${name} = ${initial(this.text.messages.colours[colour])}${initial(this.text.symbol(symbol))}`;
  }

  private describePlay({ card: name, colour, target, callsUno }: PlayMove, view: UnoSeatView): string {
    const card = view.card(name);
    return [
      this.text.card(card.withColour(colour).name),
      ...(this.isActor(view) && view.isBluff(card) ? [this.messages.moves.bluff] : []),
      ...(target === null ? [] : [this.messages.swapWith(target + 1)]),
      ...(callsUno ? ['UNO'] : []),
    ].join(', ');
  }

  /** Only the player who moves may be told that a card is kept by choice, or that a +4 is a bluff. */
  private isActor(view: UnoSeatView): boolean {
    return view.audience === view.seatToAct;
  }
}
