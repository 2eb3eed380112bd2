import { injectable } from 'inversify';
import type { Card } from '../cards/Card.js';
import { MinionCard } from '../cards/MinionCard.js';
import { ShieldBlock } from '../cards/ShieldBlock.js';
import { Whirlwind } from '../cards/Whirlwind.js';
import type { HeroName } from '../names.js';
import { ArmourUp } from './ArmourUp.js';
import { Hero } from './Hero.js';
import type { HeroPower } from './HeroPower.js';

type WarriorCard = 'whirlwind' | 'public-defender' | 'shield-block';

/**
 * @pattern FactoryMethod ConcreteCreator
 * Makes the Warrior's defender and two spells, and Armour Up.
 */
@injectable()
export class Warrior extends Hero<WarriorCard> {
  public readonly name: HeroName = 'warrior';
  public readonly ownCards: readonly WarriorCard[] = ['whirlwind', 'public-defender', 'shield-block'];

  public createOwnCard(name: WarriorCard): Card {
    switch (name) {
      case 'whirlwind':
        return new Whirlwind();
      case 'public-defender':
        return new MinionCard(name);
      case 'shield-block':
        return new ShieldBlock();
    }
  }

  public createPower(): HeroPower {
    return new ArmourUp();
  }
}
