import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Misreading } from '../../../view/core/prompt/Misreading.js';
import type { Words } from '../words/Words.js';

/** To be played in order, all or none. Whether they are legal is for the model to say. */
type Moves<Move> = Readonly<{ kind: 'moves'; moves: readonly Move[] }>;

/** The start of a move, such as an attacker without a target, and the legal moves that it may become. */
type Unfinished<Move> = Readonly<{ kind: 'unfinished'; candidates: readonly Move[]; partsGiven: number }>;

type Misread = Readonly<{ kind: 'misread'; misreading: Misreading }>;

export type Reading<G extends GameTypes> = Moves<G['move']> | Unfinished<G['move']> | Misread;

/**
 * @pattern MVC Controller
 * Turns the words of one game into its moves. It holds no rule.
 */
export interface MoveReader<G extends GameTypes> {
  /** After an unfinished reading, the next line arrives appended to the words so far. */
  read(words: Words, view: G['view'], legalMoves: readonly G['move'][]): Reading<G>;
}

export const MOVE_READER: ServiceIdentifier<MoveReader<GameTypes>> = Symbol.for('MoveReader');

/** These moves, unless words are left over. */
export function endWith<const Move>(moves: readonly Move[], words: Words): Moves<Move> | Misread {
  const leftOver = words.leftOver();
  return leftOver === null ? { kind: 'moves', moves } : misread(leftOver);
}

export function misread(misreading: Misreading): Misread {
  return { kind: 'misread', misreading };
}
