import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import { isSameData } from '../../../model/core/plainData.js';
import { Random } from '../../../model/core/Random.js';
import type { HearthstoneSeatView } from '../../../model/hearthstone/full/HearthstoneSeatView.js';
import type { HearthstoneTypes } from '../../../model/hearthstone/full/HearthstoneTypes.js';
import { aimOf, type Move } from '../../../model/hearthstone/full/Move.js';
import { heroOf } from '../../../model/hearthstone/full/targets.js';
import { endWith, misread, type MoveReader, type Reading } from '../../core/play/MoveReader.js';
import type { Words } from '../../core/words/Words.js';
import { HEARTHSTONE_WORDS, type HearthstoneWords } from './HearthstoneWords.js';
import { isSource, type Source } from './Source.js';
import { SourceReader } from './SourceReader.js';
import { TargetReader } from './TargetReader.js';

type Result = Reading<HearthstoneTypes>;

/**
 * @pattern MVC Controller
 * Reads `2`, `p h` or `yeti soldat` as a move, and leaves it to the model to say whether that is allowed.
 */
@injectable()
export class HearthstoneMoveReader implements MoveReader<HearthstoneTypes> {
  public constructor(
    @inject(HEARTHSTONE_WORDS) private readonly keywords: HearthstoneWords,
    @inject(SourceReader) private readonly sources: SourceReader,
    @inject(TargetReader) private readonly targets: TargetReader,
  ) {}

  public read(words: Words, view: HearthstoneSeatView, legalMoves: readonly Move[]): Result {
    if (words.take(this.keywords.endTurn)) return endWith([{ kind: 'end-turn' }], words);
    if (view.ally.hero === null) return this.readHero(words, legalMoves);
    if (words.take(this.keywords.allOut)) {
      words.take(this.keywords.enemyHero);
      return endWith(this.allOut(view), words);
    }
    const source = this.sources.read(words, view, legalMoves);
    return isSource(source) ? this.readAim(source, words, view, legalMoves) : misread(source);
  }

  private readHero(words: Words, legalMoves: readonly Move[]): Result {
    const choices = legalMoves.filter((move) => move.kind === 'choose-hero');
    const index = words.choose(choices.map(({ hero }) => this.keywords.heroes[hero]));
    return typeof index === 'number' ? endWith([itemAt(choices, index)], words) : misread(index);
  }

  private readAim(
    source: Source,
    words: Words,
    view: HearthstoneSeatView,
    legalMoves: readonly Move[],
  ): Result {
    const candidates = legalMoves.filter((move) => isSameData(move, { ...source, target: aimOf(move) }));
    // It cannot be used at all. Whatever the target, the model's refusal will say why.
    if (candidates.length === 0)
      return { kind: 'moves', moves: [{ ...source, target: heroOf(1 - view.seatToAct) }] };
    const legal = candidates.flatMap((move) => aimOf(move) ?? []);
    if (legal.length === 0) return endWith(candidates, words);
    if (words.isEmpty()) return { kind: 'unfinished', candidates, partsGiven: 1 };
    if (words.take(this.keywords.endTurn)) return endWith([{ kind: 'end-turn' }], words);

    const target = this.targets.read(words, view, legal);
    return 'kind' in target ? misread(target) : endWith([{ ...source, target }], words);
  }

  /** The attacks on the hero that the game accepts one after another, or else one whose refusal will say why. */
  private allOut(view: HearthstoneSeatView): Move[] {
    const target = heroOf(1 - view.seatToAct);
    const { field } = view.ally;
    const attackWith = (attacker: number): Move => ({ kind: 'attack', attacker, target });
    const trial = view.imagine(Random.fromSeed(0));
    const accepted = [...field.keys()].map(attackWith).filter((move) => trial.play(move) === null);
    const firstReady = field.findIndex((minion) => minion.canAttack());
    return accepted.length > 0 ? accepted : [attackWith(Math.max(0, firstReady))];
  }
}
