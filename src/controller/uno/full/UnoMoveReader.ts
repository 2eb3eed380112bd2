import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import { CardSymbol } from '../../../model/uno/cards/CardSymbol.js';
import { Colour } from '../../../model/uno/cards/Colour.js';
import { faceOf, isWild } from '../../../model/uno/cards/faces.js';
import type { Move, PlayMove } from '../../../model/uno/full/Move.js';
import { Phase } from '../../../model/uno/full/Phase.js';
import type { UnoSeatView } from '../../../model/uno/full/UnoSeatView.js';
import type { UnoTypes } from '../../../model/uno/full/UnoTypes.js';
import { endWith, misread, type MoveReader, type Reading } from '../../core/play/MoveReader.js';
import type { Words } from '../../core/words/Words.js';
import { CardReader, type TypedCard } from './CardReader.js';
import { UNO_WORDS, type UnoWords } from './UnoWords.js';

const ACTIONS = ['draw', 'pass', 'challenge'] as const;
const PARTS = ['card', 'colour', 'target', 'callsUno'] as const;

/** The parts of a play that were typed. `null` is one that was not. */
type TypedPlay = Omit<PlayMove, 'kind' | 'callsUno'> & Readonly<{ callsUno: boolean | null }>;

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
    const skipOrAction = this.readSkipOrAction(words, view);
    if (skipOrAction) return skipOrAction;
    const simple = this.readSimpleMove(words, view);
    if (simple) return endWith([simple], words);

    const callsFirst = words.take(this.keywords.call);
    if (callsFirst && words.isEmpty()) return this.readCallAlone(view, legalMoves);
    const card = this.offeredCard(words, view, legalMoves) ?? this.cards.read(words, view);
    return card.kind === 'card' ? this.readChoices(card, callsFirst || null, words, view) : misread(card);
  }

  /** `passer` and `p` are moves, but `passer bleu` and `p b` are the French Skip card. */
  private readSkipOrAction(words: Words, view: UnoSeatView): Reading<UnoTypes> | null {
    const symbol = CardSymbol.Skip;
    const spellings = this.cards.spellingsOf(symbol);
    const action = ACTIONS.find((kind) =>
      words.take(this.keywords.actions[kind].filter((word) => spellings.includes(word))),
    );
    if (action === undefined) return null;
    const colour = this.cards.colour(words);
    if (colour === null) return endWith([{ kind: action }], words);
    return this.readChoices(this.cards.typed({ colour, symbol }), null, words, view);
  }

  /** Any move that plays no card. `oui` and `non` answer the question of the moment, and a turn asks none. */
  private readSimpleMove(words: Words, { phase }: UnoSeatView): Move | null {
    const { actions, yes, no, call } = this.keywords;
    if (words.take(phase === Phase.Catch ? [...actions.catch, ...yes] : actions.catch)) {
      words.take(call); // "contre uno"
      return { kind: 'catch' };
    }
    const action = ACTIONS.find((kind) => words.take(actions[kind]));
    if (action) return { kind: action };
    if (phase !== Phase.Turn && words.take(no)) return { kind: phase === Phase.Answer ? 'draw' : 'pass' };
    const colour = phase === Phase.FirstColour ? this.cards.colour(words) : null;
    return colour && { kind: 'name-colour', colour };
  }

  /** `uno` alone is enough when it can only go with one play. */
  private readCallAlone({ sortedHand }: UnoSeatView, legalMoves: readonly Move[]): Reading<UnoTypes> {
    const moves = legalMoves.filter((move) => move.kind === 'play').filter((move) => move.callsUno);
    if (moves.length > 1) {
      const choices = new Set(moves.map(({ card }) => `${this.keywords.spell(card)} uno`));
      return misread({ kind: 'ambiguous-word', word: 'uno', choices: [...choices] });
    }
    // If it goes with none, any card will do: the model's refusal will say why.
    const card = itemAt(sortedHand, 0).name;
    return {
      kind: 'moves',
      moves: [moves[0] ?? { kind: 'play', card, colour: null, target: null, callsUno: true }],
    };
  }

  /** When a single card can be played, `oui` plays it. */
  private offeredCard(words: Words, { phase }: UnoSeatView, legalMoves: readonly Move[]): TypedCard | null {
    const [name, ...others] = new Set(legalMoves.flatMap((move) => (move.kind === 'play' ? move.card : [])));
    if (name === undefined || others.length > 0) return null;
    const isYesAwaited = phase === Phase.Drawn || phase === Phase.JumpIn;
    if (!words.take(this.keywords.yes.filter((word) => isYesAwaited || !this.cards.startsColour(word))))
      return null;
    const { colour, symbol } = faceOf(name);
    if (colour === Colour.Yellow) words.take(this.cards.spellingsOf(symbol)); // `y 2` is also its name.
    return { kind: 'card', name, colour: null };
  }

  /** What follows the card, in any order: a colour, a player's number, the call. What is missing is asked for. */
  private readChoices(
    { name, colour }: TypedCard,
    callsUno: boolean | null,
    words: Words,
    view: UnoSeatView,
  ): Reading<UnoTypes> {
    let typed: TypedPlay = { card: name, colour, target: null, callsUno };
    for (let leftOver = words.leftOver(); leftOver !== null; leftOver = words.leftOver()) {
      const choice = this.readChoice(words, typed, view.order.seats);
      if (choice === null) return misread(leftOver);
      typed = { ...typed, ...choice };
    }
    if (!view.rules.asksForCall) typed = { ...typed, callsUno: typed.callsUno ?? false };
    return this.complete(typed, view.ownMoves);
  }

  private readChoice(words: Words, typed: TypedPlay, seats: number): Partial<TypedPlay> | null {
    const face = faceOf(typed.card);
    if (isWild(face) && typed.colour === null) {
      // The card may be named again: `5`, then `joker rouge` when the colour is asked for.
      words.take(this.cards.spellingsOf(face.symbol).filter((word) => !this.cards.startsColour(word)));
      const colour = this.cards.colour(words);
      if (colour) return { colour };
    }
    if (words.take([...this.keywords.call, ...this.keywords.yes])) return { callsUno: true };
    if (words.take(this.keywords.no)) return { callsUno: false };
    for (let seat = 0; seat < seats; seat++) if (words.take([String(seat + 1)])) return { target: seat };
    const colour = this.cards.colour(words);
    return colour && { colour };
  }

  private complete(typed: TypedPlay, legalMoves: readonly Move[]): Reading<UnoTypes> {
    const candidates = legalMoves.filter(
      (move) =>
        move.kind === 'play' && PARTS.every((part) => typed[part] === null || typed[part] === move[part]),
    );
    if (candidates.length > 1) return { kind: 'unfinished', candidates, partsGiven: 1 };
    // With no candidate, the model's refusal will say what is wrong.
    const move: Move = candidates[0] ?? { kind: 'play', ...typed, callsUno: typed.callsUno ?? false };
    return { kind: 'moves', moves: [move] };
  }
}
