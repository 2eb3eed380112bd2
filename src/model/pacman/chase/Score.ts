import { Observable } from '../../../patterns/observer/Observable.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { BoardEvent } from './BoardEvent.js';

/**
 * @pattern Observer ConcreteObserver
 * Adds up what Pac-Man eats, and passes the news on.
 */
export class Score extends Observable<BoardEvent> implements Observer<BoardEvent> {
  private points: number = 0;

  public getPoints(): number {
    return this.points;
  }

  public update(gain: BoardEvent): void {
    this.points += gain.value;
    this.notify(gain);
  }
}
