import type { Effect, Play } from './Effect.js';
import type { Priority } from './Priority.js';
import type { Table } from './Table.js';

/** One thing that a card can do. By default, it costs the next player nothing. */
export abstract class ElementaryEffect implements Effect {
  public abstract readonly priority: Priority;

  public abstract apply(table: Table, play: Play): void;

  public penalty(): number {
    return 0;
  }

  public skips(): boolean {
    return false;
  }
}
