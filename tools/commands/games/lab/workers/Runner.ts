import type { Batch, Order } from './Batch.js';

/** Plays batches of games, in this thread or in another: whoever gives the orders cannot tell. */
export interface Runner {
  /** The number of orders that it has not answered yet. */
  readonly backlog: number;

  /** Its thread has been ended, and it takes no more orders. */
  readonly isGone: boolean;

  run(order: Order): Promise<Batch>;
  stop(): Promise<void>;
}
