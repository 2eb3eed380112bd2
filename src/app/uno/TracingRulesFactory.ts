import type { Rules } from '../../model/uno/rules/Rules.js';
import type { Mode, RulesFactory } from '../../model/uno/rules/RulesFactory.js';
import type { UnoManual } from '../../view/uno/manual/UnoManual.js';
import type { Tracer } from '../core/explain/Tracer.js';

/** A decorator around the real factory, which reports the rules that it builds. They are no secret. */
export class TracingRulesFactory implements RulesFactory {
  public constructor(
    private readonly factory: RulesFactory,
    private readonly tracer: Tracer,
    private readonly manual: UnoManual,
  ) {}

  public create(mode: Mode): Rules {
    const rules = this.factory.create(mode);
    this.tracer.notify({
      kind: 'creation',
      by: this.factory.constructor.name,
      product: {
        id: 'rules',
        description: this.manual.describe(mode.variants, rules),
        isVisibleIn: () => true,
      },
    });
    return rules;
  }
}
