import { inject, injectable } from 'inversify';
import { type Language, LANGUAGE } from '../../../../../src/view/core/Language.js';
import { excerpt } from '../../../../../src/view/core/text/printable.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from './SimulationMessages.js';
import type { Estimate } from './SimulationReport.js';

const NAME_LIMIT = 22;

/** Writes the cells of a report as the reader's language does: `50,7 %` or `50.7%`. */
@injectable()
export class Figures {
  public constructor(
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public number(value: number): string {
    return value.toLocaleString(this.language, { maximumFractionDigits: 1 });
  }

  public percent(rate: number): string {
    return rate.toLocaleString(this.language, { style: 'percent', minimumFractionDigits: 1 });
  }

  /** A difference between two rates, in percentage points. */
  public points(difference: number): string {
    const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    return (100 * difference).toLocaleString(this.language, { ...digits, signDisplay: 'exceptZero' });
  }

  public interval({ low, high }: Estimate): string {
    return this.messages.range(this.percent(low), this.percent(high));
  }

  /** A long path loses its beginning, since its end tells one file from another. */
  public player(name: string): string {
    const characters = Array.from(name);
    return excerpt(characters.length > NAME_LIMIT ? `…${characters.slice(1 - NAME_LIMIT).join('')}` : name);
  }
}
