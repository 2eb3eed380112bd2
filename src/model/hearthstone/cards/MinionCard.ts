import type { MinionCardName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import { Card } from './Card.js';
import type { Caster } from './Caster.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Summons the minion whose name it bears.
 */
export class MinionCard extends Card {
  public constructor(
    public readonly name: MinionCardName,
    public readonly cost: number,
  ) {
    super();
  }

  public override refusalToUse(caster: Caster): Refusal | null {
    return caster.field.refusalToSummon();
  }

  public resolve(caster: Caster): void {
    caster.field.summon(this.name);
  }
}
