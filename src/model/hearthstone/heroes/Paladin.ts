import { injectable } from 'inversify';
import { BlessingOfMight } from '../cards/BlessingOfMight.js';
import type { Card } from '../cards/Card.js';
import { Consecration } from '../cards/Consecration.js';
import { MinionCard } from '../cards/MinionCard.js';
import type { HeroName } from '../names.js';
import { Hero } from './Hero.js';
import type { HeroPower } from './HeroPower.js';
import { Reinforce } from './Reinforce.js';

type PaladinCard = 'chillblade-champion' | 'blessing-of-might' | 'consecration';

/**
 * @pattern FactoryMethod ConcreteCreator
 * Makes the Paladin's champion and two spells, and Reinforce.
 */
@injectable()
export class Paladin extends Hero<PaladinCard> {
  public readonly name: HeroName = 'paladin';
  public readonly ownCards: readonly PaladinCard[] = [
    'chillblade-champion',
    'blessing-of-might',
    'consecration',
  ];

  public createOwnCard(name: PaladinCard): Card {
    switch (name) {
      case 'chillblade-champion':
        return new MinionCard(name);
      case 'blessing-of-might':
        return new BlessingOfMight();
      case 'consecration':
        return new Consecration();
    }
  }

  public createPower(): HeroPower {
    return new Reinforce();
  }
}
