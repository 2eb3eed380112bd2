import { SYMBOLS } from '../../model/uno/cards/CardSymbol.js';
import { Colour } from '../../model/uno/cards/Colour.js';
import { nameOf } from '../../model/uno/cards/faces.js';
import { EffectKind } from '../../model/uno/effects/EffectKind.js';
import type { Rules } from '../../model/uno/rules/Rules.js';
import type { Mode, RulesFactory } from '../../model/uno/rules/RulesFactory.js';
import { className } from '../core/explain/className.js';
import type { Tracer } from '../core/explain/Tracer.js';

/** A decorator around the real factory, which reports the rules that it builds. They are no secret. */
export class TracingRulesFactory implements RulesFactory {
  public constructor(
    private readonly factory: RulesFactory,
    private readonly tracer: Tracer,
  ) {}

  public create(mode: Mode): Rules {
    const rules = this.factory.create(mode);
    const description = [`Rules(${mode.variants.join(', ')})`, ...this.effectsOf(rules)].join(' · ');
    this.tracer.notify({
      kind: 'creation',
      by: className(this.factory),
      product: { id: 'rules', description, isVisibleIn: () => true },
    });
    return rules;
  }

  /** The leaves of each card's composite, by priority: "+2 = {Draw, Draw, Skip}". */
  private effectsOf({ cards }: Rules): string[] {
    return SYMBOLS.flatMap((symbol) => {
      const leaves = cards.named(nameOf({ colour: Colour.Red, symbol })).effect.leaves();
      const kinds = leaves.map(({ kind }) => kind).sort((first, second) => first - second);
      return kinds.length === 0 ? [] : `${symbol} = {${kinds.map((kind) => EffectKind[kind]).join(', ')}}`;
    });
  }
}
