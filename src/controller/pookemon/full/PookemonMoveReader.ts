import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import type { Move } from '../../../model/pookemon/full/Move.js';
import type { PookemonSeatView } from '../../../model/pookemon/full/PookemonSeatView.js';
import type { PookemonTypes } from '../../../model/pookemon/full/PookemonTypes.js';
import type { Side } from '../../../model/pookemon/full/Side.js';
import { endWith, misread, type MoveReader, type Reading } from '../../core/play/MoveReader.js';
import type { Words } from '../../core/words/Words.js';
import { KEYWORDS } from './keywords.js';
import { PowerReader } from './powers/PowerReader.js';
import { TypedTurn } from './TypedTurn.js';

/**
 * @pattern MVC Controller
 * Reads `1 3` or `draca herbi` as an attack, and leaves it to the model to say whether that is allowed.
 */
@injectable()
export class PookemonMoveReader implements MoveReader<PookemonTypes> {
  public constructor(@inject(PowerReader) private readonly powers: PowerReader) {}

  /** A line may hold a whole turn: placements, then powers, then attacks. */
  public read(words: Words, view: PookemonSeatView, legalMoves: readonly Move[]): Reading<PookemonTypes> {
    const turn = new TypedTurn(view);
    do {
      // Past the first move, a word that starts no whole move is one too many.
      const extra = turn.moves.length > 0 ? words.leftOver() : null;
      const isLast = words.count === 1;
      const part = this.readPart(words, turn, extra ? turn.legalMoves : legalMoves);
      if (part.kind !== 'moves')
        return extra && (isLast || part.kind === 'unfinished') ? misread(extra) : part;
      for (const move of part.moves) turn.add(move);
      // The rest no longer matters: the model will say why it refuses, or no enemy is left to attack.
      if (turn.isRefused || turn.isSwept()) return { kind: 'moves', moves: turn.moves };
    } while (!words.isEmpty() && !turn.isOver());
    words.take(KEYWORDS.endTurn); // The last attack has ended the turn already.
    return endWith(turn.moves, words);
  }

  private readPart(words: Words, turn: TypedTurn, legalMoves: readonly Move[]): Reading<PookemonTypes> {
    const { view } = turn;
    if (words.take(KEYWORDS.endTurn)) return endWith([{ kind: 'end-turn' }], words);
    const { pendingChoice } = view;
    if (pendingChoice) return this.powers.readPicks(words, pendingChoice);
    // Without powers, `p` is only the start of a name.
    if (view.hasPowers && words.take(KEYWORDS.power)) return this.powers.readUse(words, view, legalMoves);
    if (words.take(KEYWORDS.everyone)) return this.readAssault(words, turn);
    const isPlacing = legalMoves.some((move) => move.kind === 'place');
    return isPlacing ? this.readPlacements(words, view) : this.readAttack(words, turn, legalMoves);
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
    return { kind: 'moves', moves };
  }

  /** An attacker whose target has fallen earlier in the line keeps its attack. */
  private readAttack(words: Words, turn: TypedTurn, legalMoves: readonly Move[]): Reading<PookemonTypes> {
    const attacker = words.choose(this.namesOn(turn.view.allies));
    if (typeof attacker !== 'number') return misread(attacker);

    const candidates = legalMoves.filter((move) => move.kind === 'attack' && move.attacker === attacker);
    // It cannot attack at all. Whatever the target, the model's refusal will say why.
    if (candidates.length === 0) {
      const target = Math.max(0, turn.view.enemies.findIndex(Boolean));
      return { kind: 'moves', moves: [{ kind: 'attack', attacker, target }] };
    }
    if (words.isEmpty()) return { kind: 'unfinished', candidates, partsGiven: 1 };
    if (words.take(KEYWORDS.endTurn)) return endWith([{ kind: 'end-turn' }], words);

    const target = words.choose(this.namesOn(turn.seen.enemies));
    if (typeof target !== 'number') return misread(target);
    return { kind: 'moves', moves: turn.hasFallen(target) ? [] : [{ kind: 'attack', attacker, target }] };
  }

  /** `tous 2 1`: each Pokémon that can attacks enemy 2, and once that has fallen, enemy 1. */
  private readAssault(words: Words, turn: TypedTurn): Reading<PookemonTypes> {
    const targets: number[] = [];
    let isEnding = false;
    while (!words.isEmpty() && !(isEnding = words.take(KEYWORDS.endTurn))) {
      const target = words.choose(this.namesOn(turn.seen.enemies));
      if (typeof target !== 'number') return misread(target);
      targets.push(target);
    }
    if (targets.length === 0) return misread({ kind: 'target-needed' });
    for (const target of targets) turn.attackWithAll(target);
    // Nobody could attack. The model's refusal will say why.
    const firstReady = turn.view.allies.findIndex((ally) => ally?.canAttack());
    const attacker = Math.max(0, firstReady);
    if (turn.moves.length === 0) turn.add({ kind: 'attack', attacker, target: itemAt(targets, 0) });
    return { kind: 'moves', moves: isEnding && !turn.isOver() ? [{ kind: 'end-turn' }] : [] };
  }

  private namesOn(field: Side['field']): (string | null)[] {
    return field.map((pokemon) => pokemon?.name ?? null);
  }
}
