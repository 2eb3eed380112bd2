import type { BoardState } from '../board/BoardState.js';
import type { Move } from './Move.js';

export type Refusal = Readonly<{ kind: 'forbidden-move'; move: Move['kind']; phase: BoardState }>;
