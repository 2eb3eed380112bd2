import type { BoardState } from './BoardState.js';
import type { Direction } from './maze/Direction.js';

export type Move = Readonly<
  { kind: 'steer'; direction: Direction } | { kind: 'start' } | { kind: 'next-level' } | { kind: 'new-life' }
>;

export type Refusal = Readonly<{ kind: 'forbidden-move'; move: Move['kind']; state: BoardState }>;
