import { inject, injectable, multiInject } from 'inversify';
import type { GameFactory } from '../core/GameFactory.js';
import { MACHINERY, type Machinery } from '../core/Machinery.js';
import { Random } from '../core/Random.js';
import type { Setup } from '../core/Setup.js';
import { Dealer } from './Dealer.js';
import { ROUND_PHASE, type RoundPhase } from './phases/RoundPhase.js';
import { RULES_FACTORY, type RulesFactory } from './rules/RulesFactory.js';
import { UnoGame } from './UnoGame.js';
import type { UnoTypes } from './UnoTypes.js';

/**
 * @pattern DependencyInjection Client
 * Is handed the phases, the dealer, the rules' factory and the machinery once, and builds any number of games.
 * @pattern Factory Client
 * Orders the rules for the mode that the user picked, without knowing what a variant changes.
 */
@injectable()
export class UnoGameFactory implements GameFactory<UnoTypes> {
  public constructor(
    @multiInject(ROUND_PHASE) private readonly phases: readonly RoundPhase[],
    @inject(Dealer) private readonly dealer: Dealer,
    @inject(RULES_FACTORY) private readonly rulesFactory: RulesFactory,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, seats, rules: variants, settings, scenario }: Setup<UnoTypes>): UnoGame {
    const random = Random.fromSeed(seed);
    const snapshot = scenario ? this.dealer.complete(scenario, random) : this.dealer.newGame(seats, random);
    const rules = this.rulesFactory.create({ variants, settings, seats: snapshot.players.length });
    return new UnoGame(snapshot, rules, this.phases, this.dealer, this.machinery);
  }
}
