import { inject, injectable } from 'inversify';
import type { Move, PlayMove } from '../../model/uno/Move.js';
import { Phase } from '../../model/uno/Phase.js';
import type { UnoSeatView } from '../../model/uno/UnoSeatView.js';
import type { UnoTypes } from '../../model/uno/UnoTypes.js';
import { misread, type MoveReader, type Reading } from '../core/play/MoveReader.js';
import type { Words } from '../core/words/Words.js';
import { CardReader, type TypedCard } from './CardReader.js';
import { UNO_WORDS, type UnoWords } from './UnoWords.js';

const ACTIONS = ['draw', 'pass', 'catch', 'challenge'] as const;
const PARTS = ['card', 'colour', 'target', 'callsUno'] as const;

/** The parts of a play that were typed. `null` is one that was not. */
type Said = Omit<PlayMove, 'kind' | 'callsUno'> & Readonly<{ callsUno: boolean | null }>;

/**
 * @pattern MVC Controller
 * Reads `r5` or `joker vert uno` as a move, and leaves it to the model to say whether that is allowed.
 */
@injectable()
export class UnoMoveReader implements MoveReader<UnoTypes> {
  public constructor(
    @inject(UNO_WORDS) private readonly keywords: UnoWords,
    @inject(CardReader) private readonly cards: CardReader,
  ) {}

  public read(words: Words, view: UnoSeatView, legalMoves: readonly Move[]): Reading<UnoTypes> {
    const has = (kind: Move['kind']): boolean => legalMoves.some((move) => move.kind === kind);
    const action = ACTIONS.find((kind) => words.take(this.keywords.actions[kind]));
    if (action) return this.endWith({ kind: action }, words);
    if (words.take(this.keywords.no))
      return this.endWith({ kind: view.phase === Phase.Answer ? 'draw' : 'pass' }, words);

    const colour = has('name-colour') ? this.cards.colour(words) : null;
    if (colour) return this.endWith({ kind: 'name-colour', colour }, words);
    if (has('catch') && words.take(this.keywords.yes)) return this.endWith({ kind: 'catch' }, words);

    const callsFirst = words.take(this.keywords.call);
    const card = this.offeredCard(words, legalMoves, callsFirst) ?? this.cards.read(words, view);
    return card.kind === 'card' ? this.readChoices(card, callsFirst, words, view) : misread(card);
  }

  /** When a single card can be played, `oui` plays it, and so does `uno`. */
  private offeredCard(words: Words, legalMoves: readonly Move[], hasCalled: boolean): TypedCard | null {
    const [name, ...others] = new Set(legalMoves.flatMap((move) => (move.kind === 'play' ? move.card : [])));
    if (name === undefined || others.length > 0) return null;
    return words.take(this.keywords.yes) || (hasCalled && words.isEmpty())
      ? { kind: 'card', name, colour: null }
      : null;
  }

  /** What follows the card, in any order: a colour, a player's number, the call. What is missing is asked for. */
  private readChoices(
    card: TypedCard,
    callsFirst: boolean,
    words: Words,
    view: UnoSeatView,
  ): Reading<UnoTypes> {
    let said: Said = { card: card.name, colour: card.colour, target: null, callsUno: callsFirst || null };
    for (let leftOver = words.leftOver(); leftOver !== null; leftOver = words.leftOver()) {
      const choice = this.readChoice(words, view.order.seats);
      if (choice === null) return misread(leftOver);
      said = { ...said, ...choice };
    }
    if (!view.rules.options.allowsLateCall) said = { ...said, callsUno: said.callsUno ?? false };
    return this.complete(said, view.ownMoves);
  }

  private readChoice(words: Words, seats: number): Partial<Said> | null {
    if (words.take([...this.keywords.call, ...this.keywords.yes])) return { callsUno: true };
    if (words.take(this.keywords.no)) return { callsUno: false };
    for (let seat = 0; seat < seats; seat++) if (words.take([String(seat + 1)])) return { target: seat };
    const colour = this.cards.colour(words);
    return colour && { colour };
  }

  private complete(said: Said, legalMoves: readonly Move[]): Reading<UnoTypes> {
    const candidates = legalMoves.filter(
      (move) =>
        move.kind === 'play' && PARTS.every((part) => said[part] === null || said[part] === move[part]),
    );
    if (candidates.length > 1) return { kind: 'unfinished', candidates, partsGiven: 1 };
    // With no candidate, the model's refusal will say what is wrong.
    const move: Move = candidates[0] ?? { kind: 'play', ...said, callsUno: said.callsUno ?? false };
    return { kind: 'moves', moves: [move] };
  }

  private endWith(move: Move, words: Words): Reading<UnoTypes> {
    const leftOver = words.leftOver();
    return leftOver === null ? { kind: 'moves', moves: [move] } : misread(leftOver);
  }
}
