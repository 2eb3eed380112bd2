import { inject, injectable } from 'inversify';
import { SYMBOLS } from '../../../model/uno/cards/CardSymbol.js';
import { Colour } from '../../../model/uno/cards/Colour.js';
import { nameOf } from '../../../model/uno/cards/faces.js';
import { EffectKind } from '../../../model/uno/effects/EffectKind.js';
import type { Rules } from '../../../model/uno/rules/Rules.js';
import { VARIANTS } from '../../../model/uno/rules/Variant.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import type { Glossary, Manual, Topic } from '../../core/play/Manual.js';
import { glossary } from '../../core/text/layout.js';
import { paint } from '../../core/text/paint.js';
import { MANUAL_MESSAGES, type ManualMessages } from './ManualMessages.js';

@injectable()
export class UnoManual implements Manual {
  public readonly title: string = 'UNO';
  public readonly moves: Glossary;
  public readonly about: Manual['about'];
  private readonly messages: ManualMessages;

  public constructor(@inject(LANGUAGE) language: Language) {
    this.messages = MANUAL_MESSAGES[language];
    this.moves = this.messages.moves;
    this.about = this.messages.about;
  }

  public welcome(rules: readonly string[]): string {
    return rules.length === 0 ? this.messages.welcome : `${this.messages.welcome} (${rules.join(', ')})`;
  }

  public rules(rules: readonly string[]): string[] {
    const usual = [paint('bold', this.messages.rulesTitle), ...glossary(this.messages.rules)];
    // No game has every variant: that is `pookemon rules`, which lists them itself.
    if (rules.length === 0 || rules.length === VARIANTS.length) return usual;
    return [...usual, paint('bold', this.messages.variantsTitle), ...glossary(this.described(rules))];
  }

  public topics(): Topic[] {
    return [...this.messages.rules, ...this.described(VARIANTS)].map((entry) => ({
      name: entry[0],
      lines: glossary([entry]),
    }));
  }

  /** The variants of a set of rules, and the elementary effects of each of its cards, by priority. */
  public describe(variants: readonly string[], { cards }: Rules): string {
    const effects = SYMBOLS.flatMap((symbol) => {
      const leaves = cards.named(nameOf({ colour: Colour.Red, symbol })).effect.leaves();
      const kinds = leaves.map(({ kind }) => kind).sort((first, second) => first - second);
      return kinds.length === 0 ? [] : `${symbol} = {${kinds.map((kind) => EffectKind[kind]).join(', ')}}`;
    });
    return this.messages.builtRules(variants, effects);
  }

  private described(variants: readonly string[]): Glossary {
    return variants.map((name) => [name, this.about[name] ?? '']);
  }
}
