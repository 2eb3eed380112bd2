import type { MoveReader } from '../../../../../src/controller/core/play/MoveReader.js';
import type { GameStrategy } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import type { Machinery } from '../../../../../src/model/core/Machinery.js';
import type { Setup } from '../../../../../src/model/core/Setup.js';
import type { TurnBasedGame } from '../../../../../src/model/core/TurnBasedGame.js';
import type { Language } from '../../../../../src/view/core/Language.js';
import type { BoardPainter } from '../../../../../src/view/core/play/BoardPainter.js';
import type { Manual } from '../../../../../src/view/core/play/Manual.js';
import type { Narrator } from '../../../../../src/view/core/play/Narrator.js';
import type { Prompter } from '../../../../../src/view/core/play/Prompter.js';
import type { GameFormat } from '../../../../../src/storage/core/GameFormat.js';
import type { Schemas } from '../../../../../src/storage/core/Schemas.js';

/** The validators with which a game describes its files. */
export type Validators = Pick<
  Schemas,
  'object' | 'family' | 'list' | 'integer' | 'flag' | 'text' | 'name' | 'randomState' | 'checked'
>;

/** What the file of a user's own turn-based game exports by default: see docs/new-game.md. */
export interface OwnGame<G extends GameTypes> {
  /** Lower-case letters, digits and hyphens. Saves are known by it. */
  readonly name: string;
  readonly seats: Readonly<{ min: number; max: number }>;

  /** The names that `--rules` accepts. */
  readonly variants?: readonly string[];

  /** The defaults, which `--config` may change. */
  readonly settings?: G['settings'];

  /**
   * `random` is supplied. `expert`, if there is one, is the usual opponent and gives the hints.
   * They must keep nothing between decisions: one object plays every seat of every game of a thread.
   */
  readonly strategies?: Readonly<Record<string, GameStrategy<G>>>;
  readonly reader: MoveReader<G>;

  create(setup: Setup<G>, machinery: Machinery): TurnBasedGame<G>;
  view(language: Language): BoardPainter<G> & Narrator<G> & Prompter<G> & Manual;
  format(is: Validators): GameFormat<G>;
}
