import type { Random } from '../../model/core/Random.js';
import type { Card } from '../../model/hearthstone/cards/Card.js';
import type { HearthstoneSeatView } from '../../model/hearthstone/HearthstoneSeatView.js';
import { Hero } from '../../model/hearthstone/heroes/Hero.js';
import type { HeroPower } from '../../model/hearthstone/heroes/HeroPower.js';
import type { CardName, HeroName } from '../../model/hearthstone/names.js';
import type { CardText } from '../../view/hearthstone/cards/CardText.js';
import { className } from '../core/explain/className.js';
import type { Tracer } from '../core/explain/Tracer.js';

/** A decorator around a real hero, which reports each card that it makes for a draw. */
export class TracingHero extends Hero {
  public readonly name: HeroName;
  public readonly ownCards: readonly CardName[];
  private cardsDrawn = 0;

  public constructor(
    private readonly hero: Hero,
    private readonly tracer: Tracer,
    private readonly text: CardText,
  ) {
    super();
    this.name = hero.name;
    this.ownCards = hero.ownCards;
  }

  public createOwnCard(name: CardName): Card {
    return this.hero.createOwnCard(name);
  }

  public createPower(): HeroPower {
    return this.hero.createPower();
  }

  public override drawCard(random: Random): Card {
    const card = this.hero.drawCard(random);
    this.tracer.notify({
      kind: 'creation',
      by: className(this.hero),
      product: {
        id: `${this.name} ${this.cardsDrawn++}`,
        description: `${className(card)} · ${this.text.title(card)}`,
        // This very object, and no namesake: the other hand is secret, and copies of the game draw too.
        isVisibleIn: (view: HearthstoneSeatView) => view.hand.includes(card),
      },
    });
    return card;
  }
}
