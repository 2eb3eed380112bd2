import { inject, injectable } from 'inversify';
import type { AttackMove, Move } from '../../../../model/pookemon/full/Move.js';
import type { PookemonRefusal } from '../../../../model/pookemon/full/PookemonRefusal.js';
import type { PookemonSeatView } from '../../../../model/pookemon/full/PookemonSeatView.js';
import type { PookemonTypes } from '../../../../model/pookemon/full/PookemonTypes.js';
import type { Reason } from '../../../../model/pookemon/full/Reason.js';
import type { Prompter } from '../../../core/play/Prompter.js';
import { type Sentences, tell } from '../../../core/text/tell.js';
import { PowerPrompter } from '../powers/PowerPrompter.js';
import { MOVE_MESSAGES, type MoveMessages } from './MoveMessages.js';

@injectable()
export class PookemonPrompter implements Prompter<PookemonTypes> {
  private readonly moves: Sentences<Move, PookemonSeatView> = {
    place: ({ name }) => this.messages.place(name),
    attack: ({ attacker, target }, view) =>
      this.messages.attack(view.ally(attacker).name, view.enemy(target).name),
    'end-turn': () => this.messages.endTurn,
    'use-power': (move, view) => this.powers.describeUse(move, view),
    pick: (move, view) => this.powers.describePick(move, view),
  };

  public constructor(
    @inject(PowerPrompter) private readonly powers: PowerPrompter,
    @inject(MOVE_MESSAGES) private readonly messages: MoveMessages,
  ) {}

  public question(view: PookemonSeatView, moves: readonly Move[], partsGiven: number): string {
    const aboutPowers = this.powers.question(view, moves, partsGiven);
    if (aboutPowers !== null) return aboutPowers;
    const attacks = moves.filter((move) => move.kind === 'attack');
    const [first] = attacks;
    if (first === undefined) {
      const emptySlots = view.allies.filter((ally) => ally === null).length;
      return this.messages.askPlacement(Math.min(emptySlots, view.hand.length));
    }
    if (partsGiven === 0) return this.messages.askAttack(this.example(first, view));
    const targets = attacks.map(({ target }) => `${target + 1} ${view.enemy(target).name}`);
    return this.messages.askTarget(view.ally(first.attacker).name, targets);
  }

  public describe(move: Move, view: PookemonSeatView): string {
    return tell(this.moves, move, view);
  }

  public explainRefusal(refusal: PookemonRefusal): string {
    return tell(this.messages.refusals, refusal, undefined);
  }

  public explainReason(reason: Reason): string {
    return tell(this.messages.reasons, reason, undefined);
  }

  /** A legal attack, typed both ways. */
  private example({ attacker, target }: AttackMove, view: PookemonSeatView): string {
    const names = [view.ally(attacker), view.enemy(target)].map(({ name }) => name);
    return `${attacker + 1} ${target + 1} = ${names.join(' ').toLowerCase()}`;
  }
}
