import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Timeline } from '../../../model/core/realtime/Timeline.js';
import type { Display } from '../../../view/core/realtime/Display.js';
import type { Player } from '../../../view/core/realtime/Player.js';
import { GameLoop } from './GameLoop.js';
import type { TimedMatch } from './TimedMatch.js';

const MILLISECONDS_BETWEEN_SAVES = 3000;

/**
 * @pattern MVC Controller
 * Runs one match of any real-time game as time passes: it pauses, changes speed, rewinds and saves.
 */
export class RealTimeController<G extends GameTypes> {
  /** @composition */
  private readonly loop: GameLoop;
  private isHalted = false;
  private millisecondsSinceSave = 0;

  public constructor(private current: TimedMatch<G>) {
    this.loop = new GameLoop(current.timeline.game.ticksPerSecond);
  }

  public get match(): TimedMatch<G> {
    return this.current;
  }

  protected get timeline(): Timeline<G> {
    return this.current.timeline;
  }

  protected get player(): Player {
    if (this.current.origin === 'replayed') return 'save';
    return this.timeline.isPlayedByHand ? 'human' : 'autopilot';
  }

  public get isPaused(): boolean {
    return this.isHalted;
  }

  /** No tick passes, but a save that has failed is still tried again. */
  protected get isStill(): boolean {
    return this.isPaused;
  }

  public get speed(): number {
    return this.loop.speed;
  }

  /** 1 is real time. */
  public setSpeed(speed: number): void {
    this.loop.setSpeed(speed);
  }

  public pause(): void {
    this.isHalted = true;
    this.save();
  }

  public resume(): void {
    this.isHalted = false;
  }

  /** The player cannot see the game any more. */
  public lookAway(): void {
    this.pause();
  }

  /** Keeps pace with a page, for as long as it is open. */
  public runOn(display: Display): void {
    display.onFrame((milliseconds) => {
      this.advance(milliseconds);
    });
    display.onHidden(() => {
      this.lookAway();
    });
  }

  /** To be called at each frame of the screen, with the time since the one before. */
  public advance(milliseconds: number): void {
    const ticks = this.isStill ? 0 : this.loop.ticksDue(milliseconds);
    for (let tick = 0; tick < ticks && !this.isPaused; tick++) this.step();
    this.millisecondsSinceSave += milliseconds;
    if (this.millisecondsSinceSave >= MILLISECONDS_BETWEEN_SAVES) this.save();
  }

  /** One tick, even during a pause. */
  public step(): void {
    if (this.timeline.isOver()) return;
    try {
      this.timeline.step();
    } catch (error) {
      this.save(); // A strategy that fails must not cost the game.
      throw error;
    }
    this.noteChange();
  }

  /** A human's move. It is ignored when a strategy or a save plays. */
  public play(move: G['move']): G['refusal'] | null {
    if (!this.timeline.isPlayedByHand) return null;
    const refusal = this.timeline.play(move);
    if (refusal === null) this.noteChange();
    return refusal;
  }

  public rewind(seconds: number): void {
    this.timeline.isAssisted = true;
    this.timeline.rewind(Math.round(seconds * this.timeline.game.ticksPerSecond));
    this.noteChange();
  }

  /** A match in which nothing has happened leaves no file. */
  public save(): void {
    this.millisecondsSinceSave = 0;
    this.match.save();
  }

  /** Goes on to another match of the same game. It is opened after this one's last save, and so is the latest. */
  protected open(next: () => TimedMatch<G>): void {
    this.save();
    this.current = next();
  }

  private noteChange(): void {
    this.match.noteChange();
    if (this.timeline.isOver()) this.save();
  }
}
