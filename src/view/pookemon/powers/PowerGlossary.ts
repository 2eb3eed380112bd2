import type { Power } from '../../../model/pookemon/powers/Power.js';

export type PowerWords = Readonly<{ name: string; rule: string }>;

/** The French name and rule of each power in the game. */
export class PowerGlossary {
  public constructor(
    private readonly powers: readonly Power[],
    private readonly words: Readonly<Record<string, PowerWords>>,
  ) {}

  public title(power: string): string {
    return this.wordsOf(power).name;
  }

  public rule(power: string): string {
    return this.wordsOf(power).rule;
  }

  /** A line for each power. */
  public lines(): string[] {
    return this.powers.map((power) => {
      const frequency = power.isSingleUse ? 'une fois' : 'à chaque tour';
      return `${this.title(power.name)} (${frequency}). ${this.rule(power.name)}`;
    });
  }

  private wordsOf(power: string): PowerWords {
    const words = this.words[power];
    if (words === undefined) throw new Error(`The power ${power} has no words`);
    return words;
  }
}
