import { inject, injectable } from 'inversify';
import type { GameFactory } from '../../core/GameFactory.js';
import { MACHINERY, type Machinery } from '../../core/Machinery.js';
import { Random } from '../../core/Random.js';
import type { Setup } from '../../core/Setup.js';
import { Dealer } from './Dealer.js';
import { TableSetter } from './TableSetter.js';
import { UnoGame } from './UnoGame.js';
import type { UnoTypes } from './UnoTypes.js';
import { VariantRulesFactory } from './variants/VariantRulesFactory.js';

/** Is handed the dealer and the rules' factory once, and builds any number of games. */
@injectable()
export class UnoGameFactory implements GameFactory<UnoTypes> {
  public constructor(
    @inject(Dealer) private readonly dealer: Dealer,
    @inject(VariantRulesFactory) private readonly rulesFactory: VariantRulesFactory,
    @inject(TableSetter) private readonly setter: TableSetter,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, seats, rules: variants, settings, scenario }: Setup<UnoTypes>): UnoGame {
    const random = Random.fromSeed(seed);
    const snapshot = scenario ? this.dealer.complete(scenario, random) : this.dealer.newGame(seats, random);
    const rules = this.rulesFactory.create(variants, settings, snapshot.players.length);
    return new UnoGame(snapshot, rules, this.dealer, this.setter, this.machinery.createSubject());
  }
}
