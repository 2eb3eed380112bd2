import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import { isSameData } from '../../../model/core/plainData.js';
import type { Seat } from '../../../model/core/Seat.js';
import type { HearthstoneSeatView } from '../../../model/hearthstone/full/HearthstoneSeatView.js';
import { heroOf, isSameAim } from '../../../model/hearthstone/full/targets.js';
import type { Target } from '../../../model/hearthstone/Target.js';
import type { Misreading } from '../../../view/core/prompt/Misreading.js';
import { labelOf } from '../../../view/hearthstone/full/board/labels.js';
import type { Words } from '../../core/words/Words.js';
import { HEARTHSTONE_WORDS, type HearthstoneWords } from './HearthstoneWords.js';

/** Reads which hero or minion a word means: `e2`, `h`, `2` or `yeti`. */
@injectable()
export class TargetReader {
  public constructor(@inject(HEARTHSTONE_WORDS) private readonly keywords: HearthstoneWords) {}

  /** A number or a name may fit several: those that are `legal` come first. */
  public read(words: Words, view: HearthstoneSeatView, legal: readonly Target[]): Target | Misreading {
    const ally = view.seatToAct;
    const enemy = 1 - view.seatToAct;
    if (words.take(this.keywords.enemyHero)) return heroOf(enemy);
    if (words.take(this.keywords.ownHero)) return heroOf(ally);
    const labelled = this.takeLabel(words, view, enemy) ?? this.takeLabel(words, view, ally);
    if (labelled) return labelled;
    const minions = [...this.minionsOf(enemy, view), ...this.minionsOf(ally, view)];

    // A list without names takes numbers only, and leaves any other word unread.
    const slots = Math.max(view.ally.field.length, view.enemy.field.length);
    const number = words.choose(new Array<null>(slots).fill(null));
    if (typeof number === 'number') {
      const numbered = minions.filter(({ slot }) => slot === number);
      return this.settle(String(number + 1), numbered, view, legal);
    }
    if (number.kind !== 'unknown-word') return number;

    const everyone = [heroOf(enemy), ...minions];
    const names = everyone.map((target) => this.nameAt(target, view));
    const index = words.choose(names);
    if (typeof index !== 'number') return index;
    const name = itemAt(names, index);
    const namesakes = everyone.filter((_, other) => names[other] === name);
    return this.settle(name, namesakes, view, legal);
  }

  public minionsOf(seat: Seat, view: HearthstoneSeatView): Target[] {
    return view.side(seat).field.map((_, slot) => ({ seat, slot }));
  }

  /** Reads the next word if it is the label of a place on this seat's field. The model will say if that is empty. */
  public takeLabel(words: Words, view: HearthstoneSeatView, seat: Seat): Target | null {
    const next = words.leftOver();
    const number = next?.kind === 'extra-word' ? /[1-9]\d*/.exec(next.word) : null;
    if (number === null) return null;
    const target = { seat, slot: Number(number[0]) - 1 };
    return words.take([labelOf(target, view.seatToAct)]) ? target : null;
  }

  /** The one that a word means, among those that it fits. Twins need no telling apart. */
  public settle(
    word: string,
    fitting: readonly Target[],
    view: HearthstoneSeatView,
    legal: readonly Target[],
  ): Target | Misreading {
    const allowed = fitting.filter((target) => legal.some((other) => isSameAim(target, other)));
    // If none is allowed, the model's refusal of the first will say why.
    const first = allowed[0] ?? itemAt(fitting, 0);
    if (allowed.every((target) => isSameData(this.looks(target, view), this.looks(first, view))))
      return first;
    const choices = allowed.map((target) => labelOf(target, view.seatToAct));
    return { kind: 'ambiguous-word', word, choices };
  }

  private looks(target: Target, view: HearthstoneSeatView): unknown[] {
    const minion = view.minionAt(target);
    return [target.seat, minion?.name, minion?.attack, minion?.health, minion?.canAttack()];
  }

  private nameAt(target: Target, view: HearthstoneSeatView): string {
    const minion = view.minionAt(target);
    if (minion !== null) return this.keywords.names[minion.name];
    const { hero } = view.side(target.seat);
    return hero === null ? '' : this.keywords.heroes[hero];
  }
}
