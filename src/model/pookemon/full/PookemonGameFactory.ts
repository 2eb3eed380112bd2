import { inject, injectable } from 'inversify';
import type { GameFactory } from '../../core/GameFactory.js';
import { type Machinery, MACHINERY } from '../../core/Machinery.js';
import { Random } from '../../core/Random.js';
import type { Setup } from '../../core/Setup.js';
import type { PookemonEvent } from './PookemonEvent.js';
import { PookemonGame } from './PookemonGame.js';
import type { PookemonTypes } from './PookemonTypes.js';
import { POWER_NAMES } from './powers/catalogue.js';
import { TableSetter } from './TableSetter.js';

/** Builds any number of games, from a seed or from a scenario. */
@injectable()
export class PookemonGameFactory implements GameFactory<PookemonTypes> {
  public constructor(
    @inject(TableSetter) private readonly setter: TableSetter,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create({ seed, rules, settings, scenario }: Setup<PookemonTypes>): PookemonGame {
    const random = Random.fromSeed(seed);
    const wished: readonly string[] = settings.powers ?? (rules.includes('phase2') ? POWER_NAMES : []);
    const powers = POWER_NAMES.filter((name) => wished.includes(name));
    const events = this.machinery.createSubject<PookemonEvent>();
    const table = scenario
      ? this.setter.layOut({ powers, ...scenario }, random, events)
      : this.setter.deal(settings.deckSize, powers, random, events);
    return new PookemonGame(table, this.setter);
  }
}
