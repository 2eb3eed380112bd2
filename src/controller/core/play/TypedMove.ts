import type { Decision, GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import { isSameData } from '../../../model/core/plainData.js';
import type { Question } from '../../../view/core/prompt/PromptView.js';
import type { SeatedMatch } from './SeatedMatch.js';

/** How far a human has got with one move, which may take several lines: an attacker, then a target. */
export class TypedMove<G extends GameTypes> {
  private typed = '';
  private partsGiven = 0;
  private candidates: readonly G['move'][] = this.seated.match.game.legalMoves();

  public constructor(public readonly seated: SeatedMatch<G>) {}

  public isMidMove(): boolean {
    return this.partsGiven > 0;
  }

  public question(): Question<G> {
    const { match, suggester } = this.seated;
    const advised = this.consult(suggester).move;
    // A strategy that plans its whole turn may not want any of the moves that the human has left it.
    const suggestion =
      this.candidates.find((move) => isSameData(move, advised)) ?? itemAt(this.candidates, 0);
    return { view: match.view(), moves: this.candidates, partsGiven: this.partsGiven, suggestion };
  }

  public consult(strategy: GameStrategy<G>): Decision<G> {
    return this.seated.match.consult(strategy, this.candidates);
  }

  /** All that was typed for this move, with this line. */
  public continuedBy(line: string): string {
    return `${this.typed} ${line}`;
  }

  public narrow(line: string, candidates: readonly G['move'][], partsGiven: number): void {
    this.typed = this.continuedBy(line);
    this.candidates = candidates;
    this.partsGiven = partsGiven;
  }

  public startAgain(): void {
    this.typed = '';
    this.candidates = this.seated.match.game.legalMoves();
    this.partsGiven = 0;
  }
}
