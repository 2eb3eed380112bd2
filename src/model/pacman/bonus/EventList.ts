import type { Observer } from '../../../patterns/observer/Observer.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardEvent } from '../chase/BoardEvent.js';

/**
 * @pattern Observer ConcreteObserver
 * Keeps what Pac-Man gains in one frame, which no later look at the board could tell a view.
 */
export class EventList implements BoardPart, Observer<BoardEvent> {
  private events: readonly BoardEvent[] = [];

  public getEvents(): readonly BoardEvent[] {
    return this.events;
  }

  public update(event: BoardEvent): void {
    this.events = [...this.events, event];
  }

  public start(): void {
    this.events = [];
  }

  public nextFrame(): void {
    this.events = [];
  }
}
