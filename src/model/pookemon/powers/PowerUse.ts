import type { Fighter } from './Fighter.js';
import type { HeldPower } from './HeldPower.js';
import { IllegalPower } from './IllegalPower.js';
import { PowerRefusal } from './PowerRefusal.js';
import type { Power } from './Power.js';
import type { PoweredBoard } from './PoweredBoard.js';
import type { Question } from './Question.js';

/** One use of a power: it collects the user's picks, and changes nothing on the table until it has them all. */
export class PowerUse {
  /** The picks of each question that is answered, and those of the one that is being asked. */
  private readonly answers: Fighter[][] = [];
  private picks: Fighter[] = [];

  public constructor(
    public readonly board: PoweredBoard,
    public readonly user: Fighter,
    private readonly held: HeldPower,
  ) {}

  public get power(): Power {
    return this.held.power;
  }

  /** `null` once all are answered. */
  public get question(): Question | null {
    return this.power.questions[this.answers.length] ?? null;
  }

  /** The first Pokémon picked. */
  public get target(): Fighter {
    const [first] = this.picked(0);
    if (first === undefined) throw new Error(`${this.power.name} has no target`);
    return first;
  }

  public get previousPicks(): readonly Fighter[] {
    return this.picked(this.answers.length - 1);
  }

  /** The answer to one of the questions, counted from 0. */
  public picked(question: number): readonly Fighter[] {
    return this.answers[question] ?? [];
  }

  /** Is asked before the first pick: every question must have enough to pick from. */
  public isPossible(): boolean {
    const canAnswer = (question: Question): boolean => this.candidates(question).length >= question.least(0);
    return this.power.isPossible(this) && this.power.questions.every(canAnswer);
  }

  /** Those that may still be picked. */
  public candidates(question: Question | null = this.question): Fighter[] {
    if (question === null) return [];
    const cards = question.zone.cardsFor(this).filter((card) => card !== null);
    return this.board.ledger
      .fightersOf(cards)
      .filter((fighter) => !this.picks.includes(fighter) && this.power.accepts(fighter, this.user));
  }

  public pick(candidate: number): void {
    const fighter = this.candidates()[candidate];
    if (fighter === undefined) throw new IllegalPower(PowerRefusal.WrongPick);
    this.picks.push(fighter);
    if (this.picks.length === this.question?.most(this.previousPicks.length)) this.stop();
  }

  public canStop(): boolean {
    return this.question !== null && this.picks.length >= this.question.least(this.previousPicks.length);
  }

  /** Closes the answer to this question. */
  public stop(): void {
    if (!this.canStop()) throw new IllegalPower(PowerRefusal.MustPick);
    this.answers.push(this.picks);
    this.picks = [];
  }

  public apply(): void {
    const shown = this.power.questions.flatMap((question, index) =>
      question.zone.isSecret ? [] : this.picked(index),
    );
    this.user.hold(this.held.used());
    this.board.ledger.announce({
      kind: 'power-used',
      seat: this.board.active.seat,
      user: this.user.pokemon.name,
      power: this.power.name,
      targets: shown.map((fighter) => fighter.pokemon.name),
    });
    this.power.apply(this);
  }
}
