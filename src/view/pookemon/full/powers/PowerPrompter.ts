import { inject, injectable } from 'inversify';
import type { Move, PickMove, UsePowerMove } from '../../../../model/pookemon/full/Move.js';
import type { PookemonSeatView } from '../../../../model/pookemon/full/PookemonSeatView.js';
import type { PowerChoice } from '../../../../model/pookemon/full/powers/PowerChoice.js';
import { CardText } from '../board/CardText.js';
import { PowerText } from './PowerText.js';

/** Asks for a power and for its picks, and puts them into words. */
@injectable()
export class PowerPrompter {
  public constructor(
    @inject(PowerText) private readonly text: PowerText,
    @inject(CardText) private readonly cards: CardText,
  ) {}

  /** `null` if these moves have nothing to do with powers. */
  public question(view: PookemonSeatView, moves: readonly Move[], partsGiven: number): string | null {
    const { pendingChoice } = view;
    const picks = moves.filter((move) => move.kind === 'pick');
    if (pendingChoice) return this.askPick(pendingChoice, picks);
    const uses = moves.filter((move) => move.kind === 'use-power');
    const [first] = uses;
    if (first === undefined) return null;
    if (partsGiven === 0) return this.askPowerOrAttack(first, moves, view);
    const choice = partsGiven > 1 ? view.choicesOf(first.user)[0] : null;
    return choice ? this.askPick(choice, uses) : this.askUser(uses, view);
  }

  public describeUse({ user, target }: UsePowerMove, view: PookemonSeatView): string {
    const pokemon = view.ally(user);
    const shown = target === null ? null : this.ifVisible(target, view.choicesOf(user)[0] ?? null);
    return this.text.messages.use(pokemon.name, this.text.name(pokemon), shown);
  }

  public describePick({ name }: PickMove, view: PookemonSeatView): string {
    const { messages } = this.text;
    return name === null ? messages.noMore : messages.pick(this.ifVisible(name, view.pendingChoice));
  }

  private askPowerOrAttack(
    { user, target }: UsePowerMove,
    moves: readonly Move[],
    view: PookemonSeatView,
  ): string {
    const index =
      view.choicesOf(user)[0]?.cards.findIndex((card) => card !== null && card.name === target) ?? -1;
    const attack = moves.find((move) => move.kind === 'attack');
    return this.text.messages.askPowerOrAttack(
      `p ${user + 1}${index === -1 ? '' : ` ${index + 1}`}`,
      attack ? `${attack.attacker + 1} ${attack.target + 1}` : null,
    );
  }

  private askUser(uses: readonly UsePowerMove[], view: PookemonSeatView): string {
    const slots = [...new Set(uses.map(({ user }) => user))];
    return this.text.messages.askUser(
      slots.map((slot) => {
        const user = view.ally(slot);
        return `${slot + 1} ${this.text.name(user)} (${user.name})`;
      }),
    );
  }

  private askPick(
    { user, selection: { zone, amount }, cards }: PowerChoice,
    moves: readonly (UsePowerMove | PickMove)[],
  ): string {
    const { messages } = this.text;
    const answers = moves.map((move) => (move.kind === 'pick' ? move.name : move.target));
    // The board shows neither of these piles, so the question gives the figures.
    const isOffBoard = zone === 'deck' || zone === 'discard';
    const offered = cards.flatMap((card, index) =>
      card && answers.includes(card.name)
        ? `${index + 1} ${isOffBoard ? this.cards.summary(card) : card.name}`
        : [],
    );
    const wanted = `${messages.amounts[amount]} ${messages.zones[zone]}`;
    return messages.askPick(this.text.name(user), wanted, offered, answers.includes(null));
  }

  private ifVisible(name: string, choice: PowerChoice | null): string {
    return choice?.cards.some((card) => card?.name === name) ? name : this.text.messages.hiddenCard;
  }
}
