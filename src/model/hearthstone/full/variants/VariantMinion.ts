import { Minion } from '../../minions/Minion.js';
import type { MinionName } from '../../names.js';
import { traitsOf } from '../../traits/catalogue.js';
import { Charge } from '../../traits/Charge.js';
import type { Traits } from '../../traits/Traits.js';
import type { Rules } from '../Rules.js';

/** The traits with which a minion arrives, under these rules. */
export function traitsUnder(rules: Rules, name: MinionName): Traits {
  return name === 'stonetusk-boar' && rules.boarHasCharge ? new Charge(traitsOf(name)) : traitsOf(name);
}

/** A minion that follows the variants. */
export class VariantMinion extends Minion {
  public constructor(
    name: MinionName,
    private readonly rules: Rules,
  ) {
    super(name, traitsUnder(rules, name));
  }

  public override canAttack(): boolean {
    return super.canAttack() && !(this.rules.attackingNeedsAttack && this.attack === 0);
  }

  public override strikeBack(): number {
    return this.rules.defenderStrikesBack ? super.strikeBack() : 0;
  }

  public override receiveAuras(bonus: number): void {
    super.receiveAuras(this.rules.leaderBoostsItself ? bonus : bonus - this.aura);
  }
}
