import type { Direction } from '../maze/Direction.js';

export type Move = Readonly<
  { kind: 'steer'; direction: Direction } | { kind: 'start' } | { kind: 'next-level' } | { kind: 'new-life' }
>;
