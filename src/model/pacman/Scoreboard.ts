import type { Subject } from '../../patterns/observer/Subject.js';
import type { BoardEvent, Gain } from './BoardEvent.js';
import type { TilePosition } from './maze/geometry.js';

/** The score and the spare lives. Every gain goes through it, and is announced. */
export class Scoreboard {
  public score = 0;
  public spareLives = 0;
  private hasWonExtraLife = false;

  public constructor(
    private readonly extraLifeScore: number,
    private readonly events: Subject<BoardEvent>,
  ) {}

  public add(gain: Gain): void {
    this.score += gain.value;
    this.events.notify(gain);
  }

  /** Once in a game. */
  public grantExtraLifeIfDue(tile: TilePosition): void {
    if (this.hasWonExtraLife || this.score < this.extraLifeScore) return;
    this.hasWonExtraLife = true;
    this.spareLives++;
    this.events.notify({ kind: 'extra-life', tile, value: 1 });
  }
}
