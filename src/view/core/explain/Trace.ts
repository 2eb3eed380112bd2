import type { Decision } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';

/** Something that a pattern has just done. `by` is the name of the class that did it. */
export type Trace<G extends GameTypes> = Readonly<
  | { kind: 'game'; by: string; game: ReadonlyGame<G> }
  | { kind: 'move'; by: string; move: G['move'] }
  /** The last `moves` moves were taken back. */
  | { kind: 'undo'; by: string; moves: number }
  /** `method` is the one that made it, unless that is a machine's `moveTo`. */
  | { kind: 'transition'; by: string; method?: string; whose?: string; from: string; to: string }
  /** `layers` are the classes of the decorators around something, the outermost first. */
  | { kind: 'decoration'; by: string; whose: string; layers: string }
  | { kind: 'notification'; by: string; event: string; observers: readonly string[] }
  | { kind: 'decision'; by: string; decision: Decision<G> }
  | { kind: 'creation'; by: string; product: Product<G> }
>;

/** What a factory made. It may be a hidden card, so it is only told once `isVisibleIn` says so. */
export type Product<G extends GameTypes> = Readonly<{
  /** Unique within a game. */
  id: string;
  description: string;
  isVisibleIn(view: G['view']): boolean;
}>;
