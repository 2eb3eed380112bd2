import { inject, injectable } from 'inversify';
import { VARIANTS } from '../../../../model/uno/full/variants/Variant.js';
import type { Glossary, Manual, Topic } from '../../../core/play/Manual.js';
import { glossary } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { MANUAL_MESSAGES, type ManualMessages } from './ManualMessages.js';

@injectable()
export class UnoManual implements Manual {
  public readonly title: string = 'UNO';
  public readonly moves: Glossary = this.messages.moves;
  public readonly about: Manual['about'] = this.messages.about;

  public constructor(@inject(MANUAL_MESSAGES) private readonly messages: ManualMessages) {}

  public welcome(rules: readonly string[]): string {
    return rules.length === 0 ? this.messages.welcome : `${this.messages.welcome} (${rules.join(', ')})`;
  }

  public rules(rules: readonly string[]): string[] {
    const usual = [paint('bold', this.messages.rulesTitle), ...glossary(this.messages.rules)];
    if (rules.length === 0) return usual;
    return [...usual, paint('bold', this.messages.variantsTitle), ...glossary(this.described(rules))];
  }

  /** The page lists the variants itself. */
  public reference(): string[] {
    return this.rules([]);
  }

  public topics(): Topic[] {
    return [...this.messages.rules, ...this.described(VARIANTS)].map((entry) => ({
      name: entry[0],
      lines: glossary([entry]),
    }));
  }

  private described(variants: readonly string[]): Glossary {
    return variants.map((name) => [name, this.about[name] ?? '']);
  }
}
