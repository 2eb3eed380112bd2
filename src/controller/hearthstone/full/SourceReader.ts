import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import type { HearthstoneSeatView } from '../../../model/hearthstone/full/HearthstoneSeatView.js';
import type { Move } from '../../../model/hearthstone/full/Move.js';
import type { CardName, MinionName } from '../../../model/hearthstone/names.js';
import { stacksOf } from '../../../model/hearthstone/full/Stack.js';
import type { Target } from '../../../model/hearthstone/Target.js';
import type { Misreading } from '../../../view/core/prompt/Misreading.js';
import type { Words } from '../../core/words/Words.js';
import { HEARTHSTONE_WORDS, type HearthstoneWords } from './HearthstoneWords.js';
import type { Source } from './Source.js';
import { TargetReader } from './TargetReader.js';

/** Reads what a move is made with: a card (`2`, `yeti`), the power (`p`) or an attacker (`a1`, `yeti`). */
@injectable()
export class SourceReader {
  public constructor(
    @inject(HEARTHSTONE_WORDS) private readonly keywords: HearthstoneWords,
    @inject(TargetReader) private readonly targets: TargetReader,
  ) {}

  public read(words: Words, view: HearthstoneSeatView, legalMoves: readonly Move[]): Source | Misreading {
    if (words.take(this.keywords.power)) return { kind: 'use-power' };
    const labelled = this.targets.takeLabel(words, view, view.seatToAct);
    if (labelled) return this.attackWith(labelled);

    // A list without names takes numbers only, and leaves any other word unread.
    const hand = stacksOf(view.hand).map(({ card }) => card.name);
    const number = words.choose(hand.map(() => null));
    if (typeof number === 'number') return { kind: 'play-card', card: itemAt(hand, number) };
    if (number.kind !== 'unknown-word') return number;

    const { hero, field } = view.ally;
    const things = [...hand, ...field.map(({ name }) => name)];
    const power = hero === null ? [] : [this.keywords.powers[hero].name];
    const index = words.choose([...things.map((name) => this.keywords.names[name]), ...power]);
    if (typeof index !== 'number') return index;
    const name = things[index];
    return name === undefined ? { kind: 'use-power' } : this.named(name, words, view, legalMoves);
  }

  /** A name may be both in the hand and on the field. It is the minion's if a target follows or if the card cannot be played. */
  private named(
    name: CardName | MinionName,
    words: Words,
    view: HearthstoneSeatView,
    legalMoves: readonly Move[],
  ): Source | Misreading {
    const seat = view.seatToAct;
    const minions = this.targets.minionsOf(seat, view).filter((ally) => view.minionAt(ally)?.name === name);
    const ready = minions.filter((ally) => view.minionAt(ally)?.canAttack());
    const card = view.hand.find((held) => held.name === name)?.name;
    const isPlayable = legalMoves.some((move) => move.kind === 'play-card' && move.card === name);
    const meansMinion = words.isEmpty() ? !isPlayable && ready.length > 0 : minions.length > 0;
    if (card !== undefined && !meansMinion) return { kind: 'play-card', card };
    const attacker = this.targets.settle(this.keywords.names[name], minions, view, ready);
    return 'kind' in attacker ? attacker : this.attackWith(attacker);
  }

  private attackWith({ slot }: Target): Source {
    return { kind: 'attack', attacker: Number(slot) };
  }
}
