import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import type { RealTimeGame } from '../../../../src/model/core/realtime/RealTimeGame.js';
import { EventPublisher } from '../../../../src/patterns/observer/EventPublisher.js';
import type { Observer } from '../../../../src/patterns/observer/Observer.js';

type Position = Readonly<{ ticks: number; place: number; pace: number }>;

export interface WalkerTypes extends GameTypes {
  move: { pace: number };
  snapshot: Position;
}

/** The smallest real-time game: a walker advances by its pace at each tick, and wins on reaching 1,000. */
export class Walker implements RealTimeGame<WalkerTypes> {
  readonly ticksPerSecond = 10;
  private position: Position = { ticks: 0, place: 0, pace: 1 };
  private readonly events = new EventPublisher<{ kind: string }>();

  get ticks() {
    return this.position.ticks;
  }

  tick() {
    if (this.result() !== null) return;
    const { ticks, place, pace } = this.position;
    this.position = { ticks: ticks + 1, place: place + pace, pace };
    this.events.notify({ kind: 'walked' });
  }

  play({ pace }: { pace: number }) {
    if (pace < 1) return { kind: 'too-slow' };
    this.position = { ...this.position, pace };
    return null;
  }

  choices() {
    return this.ticks % 5 === 0 && this.result() === null ? [{ pace: 1 }, { pace: 2 }, { pace: 3 }] : [];
  }

  result() {
    return this.position.place < 1000 ? null : { winner: 0, firstSeat: 0, measures: { ticks: this.ticks } };
  }

  watch(_: unknown, observer: Observer<{ kind: string }>) {
    this.events.attach(observer);
  }

  viewFor(audience: number | null) {
    return { audience, turn: this.ticks, seatToAct: 0 };
  }

  snapshot() {
    return this.position;
  }

  restore(position: Position) {
    this.position = position;
  }

  copy() {
    const copy = new Walker();
    copy.restore(this.position);
    return copy;
  }
}
