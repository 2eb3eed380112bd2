import { injectable } from 'inversify';
import { ArcaneExplosion } from '../cards/ArcaneExplosion.js';
import type { Card } from '../cards/Card.js';
import { MirrorImage } from '../cards/MirrorImage.js';
import { Polymorph } from '../cards/Polymorph.js';
import type { HeroName } from '../names.js';
import { Fireball } from './Fireball.js';
import { Hero } from './Hero.js';
import type { HeroPower } from './HeroPower.js';

type MageCard = 'mirror-image' | 'arcane-explosion' | 'polymorph';

/**
 * @pattern FactoryMethod ConcreteCreator
 * Makes the Mage's three spells, and the Fireball.
 */
@injectable()
export class Mage extends Hero<MageCard> {
  public readonly name: HeroName = 'mage';
  public readonly ownCards: readonly MageCard[] = ['mirror-image', 'arcane-explosion', 'polymorph'];

  public createOwnCard(name: MageCard): Card {
    switch (name) {
      case 'mirror-image':
        return new MirrorImage();
      case 'arcane-explosion':
        return new ArcaneExplosion();
      case 'polymorph':
        return new Polymorph();
    }
  }

  public createPower(): HeroPower {
    return new Fireball();
  }
}
