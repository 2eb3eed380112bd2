import { inject, injectable, multiInject } from 'inversify';
import type { GameFactory } from '../core/GameFactory.js';
import { MACHINERY, type Machinery } from '../core/Machinery.js';
import { Random } from '../core/Random.js';
import type { Setup } from '../core/Setup.js';
import { Dealer } from './Dealer.js';
import { TURN_PHASE, type TurnPhase } from './phases/TurnPhase.js';
import { PookemonGame } from './PookemonGame.js';
import type { PookemonTypes } from './PookemonTypes.js';
import { POWER_NAMES } from './powers/catalogue.js';

/**
 * @pattern DependencyInjection Client
 * Is handed the phases, the dealer and the machinery once, and builds any number of games from them.
 */
@injectable()
export class PookemonGameFactory implements GameFactory<PookemonTypes> {
  public constructor(
    @multiInject(TURN_PHASE) private readonly phases: readonly TurnPhase[],
    @inject(Dealer) private readonly dealer: Dealer,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, rules, settings, scenario }: Setup<PookemonTypes>): PookemonGame {
    const random = Random.fromSeed(seed);
    const wished: readonly string[] = settings.powers ?? (rules.includes('phase2') ? POWER_NAMES : []);
    const powers = POWER_NAMES.filter((name) => wished.includes(name));
    const snapshot = scenario
      ? this.dealer.complete({ powers, ...scenario }, random)
      : this.dealer.newGame(settings.deckSize, random, powers);
    return new PookemonGame(snapshot, this.phases, this.dealer, this.machinery);
  }
}
