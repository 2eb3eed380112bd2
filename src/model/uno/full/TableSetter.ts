import { injectable } from 'inversify';
import type { Subject } from '../../../patterns/observer/Subject.js';
import { restoreBoard } from './board/boardSnapshots.js';
import { FullGame } from './FullGame.js';
import type { Snapshot } from './Snapshot.js';
import type { UnoEvent } from './UnoEvent.js';
import type { VariantRules } from './variants/VariantRules.js';

/** Builds the game of a position. `--explain` has its own, whose games are watched. */
@injectable()
export class TableSetter {
  public set(snapshot: Snapshot, rules: VariantRules, events: Subject<UnoEvent>): FullGame {
    return new FullGame(restoreBoard(snapshot, rules, events), snapshot.phase);
  }
}
