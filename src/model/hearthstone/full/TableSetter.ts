import { injectable } from 'inversify';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';
import type { Kit } from './Kit.js';
import { SavedBoard } from './saved/SavedBoard.js';
import type { Snapshot } from './Snapshot.js';
import { Table } from './Table.js';

/** Builds the table of a position. `--explain` has its own, whose tables are watched. */
@injectable()
export class TableSetter {
  public set(snapshot: Snapshot, kit: Kit, events: Subject<HearthstoneEvent>): Table {
    return new Table(SavedBoard.of(snapshot, kit), kit, events);
  }
}
