import { Question } from '../Question.js';

/** Asks for as many picks as the question before it got. */
export class AsManyQuestion extends Question {
  public override least(previousPicks: number): number {
    return previousPicks;
  }

  public override most(previousPicks: number): number {
    return previousPicks;
  }
}
