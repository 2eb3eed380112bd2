import { Observable } from '../../../patterns/observer/Observable.js';
import type { BoardEvent } from './BoardEvent.js';

/**
 * @pattern Observer ConcreteSubject
 * Every gain of points goes through it, and is announced.
 */
export class Score extends Observable<BoardEvent> {
  private points: number = 0;

  public getPoints(): number {
    return this.points;
  }

  public add(gain: BoardEvent): void {
    this.points += gain.value;
    this.notify(gain);
  }
}
