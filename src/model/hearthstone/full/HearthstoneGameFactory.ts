import { inject, injectable, multiInject } from 'inversify';
import type { GameFactory } from '../../core/GameFactory.js';
import { MACHINERY, type Machinery } from '../../core/Machinery.js';
import { Random } from '../../core/Random.js';
import type { Setup } from '../../core/Setup.js';
import { HERO, type Hero } from '../heroes/Hero.js';
import { Dealer } from './Dealer.js';
import { HearthstoneGame } from './HearthstoneGame.js';
import type { HearthstoneTypes } from './HearthstoneTypes.js';
import { rulesOf } from './Rules.js';
import { TableSetter } from './TableSetter.js';
import { OriginalMage } from './variants/OriginalMage.js';

/** Is handed the heroes and the dealer once, and builds any number of games from them. */
@injectable()
export class HearthstoneGameFactory implements GameFactory<HearthstoneTypes> {
  public constructor(
    @multiInject(HERO) private readonly heroes: readonly Hero[],
    @inject(Dealer) private readonly dealer: Dealer,
    @inject(TableSetter) private readonly setter: TableSetter,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, rules: variants, settings, scenario }: Setup<HearthstoneTypes>): HearthstoneGame {
    const { dealer } = this;
    const random = Random.fromSeed(seed);
    const snapshot = scenario
      ? dealer.complete(dealer.withHeroes(scenario, settings.heroes), random)
      : dealer.newGame(settings.heroes, random);
    const rules = rulesOf(variants, settings.turnLimit);
    const heroes = rules.fireballHitsAllies ? [new OriginalMage(), ...this.heroes] : this.heroes;
    return new HearthstoneGame(
      snapshot,
      { rules, heroes },
      dealer,
      this.setter,
      this.machinery.createSubject(),
    );
  }
}
