import { inject, injectable, multiInject } from 'inversify';
import type { GameFactory } from '../core/GameFactory.js';
import { MACHINERY, type Machinery } from '../core/Machinery.js';
import { Random } from '../core/Random.js';
import type { Setup } from '../core/Setup.js';
import { Dealer } from './Dealer.js';
import { HearthstoneGame } from './HearthstoneGame.js';
import type { HearthstoneTypes } from './HearthstoneTypes.js';
import { HERO, type Hero } from './heroes/Hero.js';
import { MINION_STATE, type MinionState } from './minions/MinionState.js';
import { PLAYER_STATE, type PlayerState } from './players/PlayerState.js';
import { rulesOf } from './Rules.js';

/**
 * @pattern DependencyInjection Client
 * Is handed the heroes, the states, the dealer and the machinery once, and builds any number of games from them.
 */
@injectable()
export class HearthstoneGameFactory implements GameFactory<HearthstoneTypes> {
  public constructor(
    @multiInject(HERO) private readonly heroes: readonly Hero[],
    @multiInject(PLAYER_STATE) private readonly playerStates: readonly PlayerState[],
    @multiInject(MINION_STATE) private readonly minionStates: readonly MinionState[],
    @inject(Dealer) private readonly dealer: Dealer,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, rules: variants, settings, scenario }: Setup<HearthstoneTypes>): HearthstoneGame {
    const { heroes, playerStates, minionStates, dealer, machinery } = this;
    const random = Random.fromSeed(seed);
    const snapshot = scenario
      ? dealer.complete(dealer.withHeroes(scenario, settings.heroes), random)
      : dealer.newGame(settings.heroes, random);
    const rules = rulesOf(variants, settings.turnLimit);
    return new HearthstoneGame(snapshot, { rules, heroes, playerStates, minionStates, machinery }, dealer);
  }
}
