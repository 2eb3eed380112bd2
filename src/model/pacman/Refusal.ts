import type { BoardState } from './BoardState.js';
import type { Move } from './Move.js';

export type Refusal = Readonly<{ kind: 'forbidden-move'; move: Move['kind']; phase: BoardState }>;
