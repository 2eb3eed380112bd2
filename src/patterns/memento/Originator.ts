/**
 * @pattern Memento Originator
 * Writes its whole state into a snapshot and returns to it later; whoever keeps the snapshot never reads it.
 */
export interface Originator<Snapshot> {
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}
