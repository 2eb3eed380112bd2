import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import type { Move } from '../../../model/pookemon/full/Move.js';
import type { PookemonSeatView } from '../../../model/pookemon/full/PookemonSeatView.js';
import type { PookemonTypes } from '../../../model/pookemon/full/PookemonTypes.js';
import type { Side } from '../../../model/pookemon/full/Side.js';
import { endWith, misread, type MoveReader, type Reading } from '../../core/play/MoveReader.js';
import type { Words } from '../../core/words/Words.js';
import { POOKEMON_WORDS, type PookemonWords } from './PookemonWords.js';
import { PowerReader } from './powers/PowerReader.js';

/**
 * @pattern MVC Controller
 * Reads `1 3` or `draca herbi` as an attack, and leaves it to the model to say whether that is allowed.
 */
@injectable()
export class PookemonMoveReader implements MoveReader<PookemonTypes> {
  public constructor(
    @inject(POOKEMON_WORDS) private readonly keywords: PookemonWords,
    @inject(PowerReader) private readonly powers: PowerReader,
  ) {}

  public read(words: Words, view: PookemonSeatView, legalMoves: readonly Move[]): Reading<PookemonTypes> {
    if (words.take(this.keywords.endTurn)) return endWith([{ kind: 'end-turn' }], words);
    const { pendingChoice } = view;
    if (pendingChoice) return this.powers.readPicks(words, pendingChoice);
    // Without powers, `p` is only the start of a name.
    if (view.hasPowers && words.take(this.keywords.power))
      return this.powers.readUse(words, view, legalMoves);
    const isPlacing = legalMoves.some((move) => move.kind === 'place');
    return isPlacing ? this.readPlacements(words, view) : this.readAttack(words, view, legalMoves);
  }

  /** One card of the hand for each empty slot, or fewer. */
  private readPlacements(words: Words, view: PookemonSeatView): Reading<PookemonTypes> {
    const hand = view.hand.map(({ name }) => name);
    const emptySlots = view.allies.filter((ally) => ally === null).length;
    const moves: Move[] = [];
    do {
      const card = words.choose(hand);
      if (typeof card !== 'number') return misread(card);
      moves.push({ kind: 'place', name: itemAt(hand, card) });
    } while (!words.isEmpty() && moves.length < Math.min(emptySlots, hand.length));
    return endWith(moves, words);
  }

  private readAttack(
    words: Words,
    view: PookemonSeatView,
    legalMoves: readonly Move[],
  ): Reading<PookemonTypes> {
    const attacker = words.choose(this.namesOn(view.allies));
    if (typeof attacker !== 'number') return misread(attacker);

    const candidates = legalMoves.filter((move) => move.kind === 'attack' && move.attacker === attacker);
    // It cannot attack at all. Whatever the target, the model's refusal will say why.
    if (candidates.length === 0) {
      const target = Math.max(
        0,
        view.enemies.findIndex((enemy) => enemy !== null),
      );
      return { kind: 'moves', moves: [{ kind: 'attack', attacker, target }] };
    }
    if (words.isEmpty()) return { kind: 'unfinished', candidates, partsGiven: 1 };
    if (words.take(this.keywords.endTurn)) return endWith([{ kind: 'end-turn' }], words);

    const target = words.choose(this.namesOn(view.enemies));
    return typeof target === 'number'
      ? endWith([{ kind: 'attack', attacker, target }], words)
      : misread(target);
  }

  private namesOn(field: Side['field']): (string | null)[] {
    return field.map((pokemon) => pokemon?.name ?? null);
  }
}
