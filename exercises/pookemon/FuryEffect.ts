import type { ReadonlyPokemon } from '../../src/model/pookemon/cards/ReadonlyPokemon.js';
import { Effect } from '../../src/model/pookemon/powers/effects/Effect.js';
import type { Traits } from '../../src/model/pookemon/powers/effects/Traits.js';

/** It keeps its bearer, and not a figure, because the wounds change. */
export class FuryEffect extends Effect {
  public readonly power = 'fury';

  public constructor(
    inner: Traits,
    private readonly bearer: ReadonlyPokemon,
  ) {
    super(inner);
  }

  public override damageBonus(): number {
    const wounds = this.bearer.maxHealth - this.bearer.health;
    return super.damageBonus() + 10 * Math.floor(wounds / 50);
  }
}
