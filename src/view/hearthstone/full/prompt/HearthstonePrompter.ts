import { inject, injectable } from 'inversify';
import { itemAt } from '../../../../model/core/lists.js';
import type { HearthstoneRefusal } from '../../../../model/hearthstone/full/HearthstoneRefusal.js';
import type { HearthstoneSeatView } from '../../../../model/hearthstone/full/HearthstoneSeatView.js';
import type { HearthstoneTypes } from '../../../../model/hearthstone/full/HearthstoneTypes.js';
import { aimOf, type Move } from '../../../../model/hearthstone/full/Move.js';
import type { Reason } from '../../../../model/hearthstone/full/Reason.js';
import { stacksOf } from '../../../../model/hearthstone/full/Stack.js';
import type { Aim, Target } from '../../../../model/hearthstone/Target.js';
import type { Prompter } from '../../../core/play/Prompter.js';
import { type Sentences, tell } from '../../../core/text/tell.js';
import { labelOf, labelRuns, LABELS } from '../board/labels.js';
import { CARD_MESSAGES, type CardMessages } from '../cards/CardMessages.js';
import { MOVE_MESSAGES, type MoveMessages } from './MoveMessages.js';

/** Beyond so many, the targets are listed by their labels alone. */
const MOST_NAMED_TARGETS = 4;

@injectable()
export class HearthstonePrompter implements Prompter<HearthstoneTypes> {
  /** What a move is made with, before its target. */
  private readonly sources: Sentences<Move, HearthstoneSeatView> = {
    'choose-hero': ({ hero }) => this.messages.choose(this.cards.heroes[hero]),
    'play-card': ({ card }) => this.cards.names[card],
    'use-power': (_, { ally }) => (ally.hero === null ? '' : this.cards.powers[ally.hero].name),
    attack: ({ attacker }, view) => this.nameAt({ seat: view.seatToAct, slot: attacker }, view),
    'end-turn': () => this.messages.endTurn,
  };

  public constructor(
    @inject(MOVE_MESSAGES) private readonly messages: MoveMessages,
    @inject(CARD_MESSAGES) private readonly cards: CardMessages,
  ) {}

  public question(view: HearthstoneSeatView, moves: readonly Move[], partsGiven: number): string {
    if (view.ally.hero === null) return this.messages.askHero;
    if (partsGiven > 0) return this.askTarget(view, moves);
    const offers = (['play-card', 'use-power', 'attack'] as const).flatMap((kind) => {
      const example = moves.find((move) => move.kind === kind);
      return example ? [this.messages.offers[kind](this.typed(example, view))] : [];
    });
    return offers.length > 0 ? this.messages.askMove(offers) : this.messages.askEnd;
  }

  public describe(move: Move, view: HearthstoneSeatView): string {
    const source: string = tell(this.sources, move, view);
    const aim = aimOf(move);
    if (aim === null) return move.kind === 'play-card' ? this.messages.play(source) : source;
    const target = this.nameAt(aim, view);
    return move.kind === 'attack' ? this.messages.attack(source, target) : this.messages.aim(source, target);
  }

  public explainRefusal(refusal: HearthstoneRefusal): string {
    return tell(this.messages.refusals, refusal, undefined);
  }

  public explainReason(reason: Reason): string {
    return tell(this.messages.reasons, reason, undefined);
  }

  private askTarget(view: HearthstoneSeatView, moves: readonly Move[]): string {
    const targets = moves.flatMap((move) => aimOf(move) ?? []);
    const named = (target: Target): string =>
      view.minionAt(target)
        ? this.nameAt(target, view)
        : `${labelOf(target, view.seatToAct)} (${this.nameAt(target, view)})`;
    const choices =
      targets.length > MOST_NAMED_TARGETS ? labelRuns(targets, view.seatToAct) : targets.map(named);
    return this.messages.askTarget(tell(this.sources, itemAt(moves, 0), view), choices);
  }

  /** A minion goes by the label that the view's board gives it, since several may share its name. */
  private nameAt(target: Target, view: HearthstoneSeatView): string {
    const minion = view.minionAt(target);
    if (minion === null)
      return target.seat === view.seatToAct ? this.messages.ownHero : this.messages.enemyHero;
    return `${labelOf(target, view.audience ?? 0)} ${this.cards.shortNames[minion.name]}`;
  }

  /** The shortest way to type a card, the power or an attack. */
  private typed(move: Move, view: HearthstoneSeatView): string {
    const withAim = (start: string, aim: Aim): string =>
      aim ? `${start} ${labelOf(aim, view.seatToAct)}` : start;
    if (move.kind === 'attack') return withAim(`${LABELS.ally}${move.attacker + 1}`, move.target);
    if (move.kind !== 'play-card') return withAim(LABELS.power, aimOf(move));
    const number = stacksOf(view.hand).findIndex(({ card }) => card.name === move.card) + 1;
    return withAim(String(number), move.target);
  }
}
