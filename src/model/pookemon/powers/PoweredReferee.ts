import type { Matchup } from '../cards/Element.js';
import type { Pokemon } from '../cards/Pokemon.js';
import { Referee } from '../table/Referee.js';
import type { Ledger } from './Ledger.js';

/** The referee of Phase 2: it looks each Pokémon up in the ledger, so that its effects count. */
export class PoweredReferee extends Referee {
  public constructor(private readonly ledger: Ledger) {
    super();
  }

  public override isReady(attacker: Pokemon): boolean {
    return this.ledger.fighter(attacker).isReady();
  }

  public override canReach(attacker: Pokemon, target: Pokemon): boolean {
    return this.ledger.fighter(attacker).canReach(this.ledger.fighter(target));
  }

  public override matchup(attacker: Pokemon, target: Pokemon): Matchup {
    return this.ledger.fighter(attacker).matchupAgainst(this.ledger.fighter(target));
  }

  public override damage(attacker: Pokemon, target: Pokemon): number {
    return this.ledger.fighter(attacker).damageAgainst(this.ledger.fighter(target));
  }
}
