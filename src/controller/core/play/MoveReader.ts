import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Misreading } from '../../../view/core/prompt/Misreading.js';
import type { Words } from '../words/Words.js';

export type Reading<G extends GameTypes> = Readonly<
  /** To be played in order, all or none. Whether they are legal is for the model to say. */
  | { kind: 'moves'; moves: readonly G['move'][] }
  /** The start of a move, such as an attacker without a target, and the legal moves that it may become. */
  | { kind: 'unfinished'; candidates: readonly G['move'][]; partsGiven: number }
  | { kind: 'misread'; misreading: Misreading }
>;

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
export function endWith<G extends GameTypes>(moves: readonly G['move'][], words: Words): Reading<G> {
  const leftOver = words.leftOver();
  return leftOver === null ? { kind: 'moves', moves } : misread(leftOver);
}

export function misread(misreading: Misreading): Reading<never> {
  return { kind: 'misread', misreading };
}
