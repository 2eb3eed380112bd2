/** After a longer freeze of the machine, the game goes on from where it was instead of racing to catch up. */
const MAX_FRAME_MILLISECONDS = 250;

/**
 * @pattern GameLoop Loop
 * Turns the time that really passed into whole ticks, so that a game runs at one speed on every screen.
 */
export class GameLoop {
  private pace: number = 1;

  /** Starts halfway: on a screen that has the game's own rate, a frame that is a little early still gets its tick. */
  private ticksOwed = 0.5;

  public constructor(private readonly ticksPerSecond: number) {}

  /** 1 is real time. */
  public get speed(): number {
    return this.pace;
  }

  public setSpeed(speed: number): void {
    this.pace = speed;
  }

  /** What is left of a tick is carried over to the next frame. */
  public ticksDue(milliseconds: number): number {
    const seconds = Math.min(milliseconds, MAX_FRAME_MILLISECONDS) / 1000;
    this.ticksOwed += seconds * this.ticksPerSecond * this.speed;
    const due = Math.floor(this.ticksOwed);
    this.ticksOwed -= due;
    return due;
  }
}
