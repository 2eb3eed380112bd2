import { inject, injectable } from 'inversify';
import { SYMBOLS } from '../../../model/uno/cards/CardSymbol.js';
import { Colour } from '../../../model/uno/cards/Colour.js';
import { nameOf } from '../../../model/uno/cards/faces.js';
import { CompositeEffect } from '../../../model/uno/effects/CompositeEffect.js';
import type { Effect } from '../../../model/uno/effects/Effect.js';
import type { FullGame } from '../../../model/uno/full/FullGame.js';
import type { Snapshot } from '../../../model/uno/full/Snapshot.js';
import { TableSetter } from '../../../model/uno/full/TableSetter.js';
import type { UnoEvent } from '../../../model/uno/full/UnoEvent.js';
import type { VariantRules } from '../../../model/uno/full/variants/VariantRules.js';
import { VariantRulesFactory } from '../../../model/uno/full/variants/VariantRulesFactory.js';
import { Game } from '../../../model/uno/Game.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import { className, nameInSource } from '../../core/explain/className.js';
import { Tracer } from '../../core/explain/Tracer.js';

/** Sets the tables of `--explain`: it reports the rules that the factory made, and each change of phase. */
@injectable()
export class TracingTableSetter extends TableSetter {
  private toldRules: VariantRules | null = null;

  public constructor(@inject(Tracer) private readonly tracer: Tracer) {
    super();
  }

  public override set(snapshot: Snapshot, rules: VariantRules, events: Subject<UnoEvent>): FullGame {
    if (rules !== this.toldRules) this.tell(rules);
    const game = super.set(snapshot, rules, events);
    this.tracer.followState(game, 'phase', { by: nameInSource(Game.name), method: 'enter' });
    return game;
  }

  /** They are no secret. */
  private tell(rules: VariantRules): void {
    this.toldRules = rules;
    const cards = SYMBOLS.map((symbol) => rules.cards.named(nameOf({ colour: Colour.Red, symbol })));
    const effects = cards
      .filter((card) => card.hasEffect())
      .map(({ symbol, effect }) => `${symbol} = ${written(effect)}`);
    this.tracer.notify({
      kind: 'creation',
      by: nameInSource(VariantRulesFactory.name),
      product: { id: 'rules', description: ['Rules', ...effects].join(' · '), isVisibleIn: () => true },
    });
  }
}

/** A composite's children come by priority: "{Draw, Skip}". */
function written(effect: Effect): string {
  if (effect instanceof CompositeEffect) return `{${effect.children.map(written).join(', ')}}`;
  return className(effect).replace(/Effect$/, '');
}
