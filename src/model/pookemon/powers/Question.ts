import { Zone } from './Zone.js';

/** What a power asks its user: where to pick, and how many. The screen and the computer both follow from it. */
export class Question {
  public static readonly AN_ALLY: Question = new Question(Zone.ALLIES);
  public static readonly AN_ENEMY: Question = new Question(Zone.ENEMIES);

  public constructor(
    public readonly zone: Zone,
    private readonly min: number = 1,
    private readonly max: number = 1,
  ) {}

  /** The number of picks may depend on how many the previous question got. */
  public least(_previousPicks: number): number {
    return this.min;
  }

  public most(_previousPicks: number): number {
    return this.max;
  }
}
