import { ArcaneExplosion } from '../../src/model/hearthstone/cards/ArcaneExplosion.js';
import type { Card } from '../../src/model/hearthstone/cards/Card.js';
import { Whirlwind } from '../../src/model/hearthstone/cards/Whirlwind.js';
import { Hero } from '../../src/model/hearthstone/heroes/Hero.js';
import type { HeroPower } from '../../src/model/hearthstone/heroes/HeroPower.js';
import type { HeroName } from '../../src/model/hearthstone/names.js';
import { Scorch } from './Scorch.js';

type PyromancerCard = 'arcane-explosion' | 'whirlwind';

export class Pyromancer extends Hero<PyromancerCard> {
  public readonly name: HeroName = 'mage';
  public readonly ownCards: readonly PyromancerCard[] = ['arcane-explosion', 'whirlwind'];

  public createOwnCard(name: PyromancerCard): Card {
    return name === 'whirlwind' ? new Whirlwind() : new ArcaneExplosion();
  }

  public createPower(): HeroPower {
    return new Scorch();
  }
}
