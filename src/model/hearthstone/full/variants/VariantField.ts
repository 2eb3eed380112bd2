import { Field } from '../../minions/Field.js';
import type { Minion } from '../../minions/Minion.js';
import type { MinionName } from '../../names.js';
import type { Rules } from '../Rules.js';
import { VariantMinion } from './VariantMinion.js';

/** A field that may have a limit, and may start with minions on it. */
export class VariantField extends Field {
  public constructor(
    private readonly rules: Rules,
    minions: Minion[],
  ) {
    super();
    this.row = minions;
  }

  /** On a full field, nothing comes. */
  public override summon(name: MinionName): void {
    if (!isFull(this, this.rules)) super.summon(name);
  }

  protected override createMinion(name: MinionName): Minion {
    return new VariantMinion(name, this.rules);
  }
}

export function isFull(field: Field, rules: Rules): boolean {
  return field.minions.length >= rules.fieldLimit;
}
