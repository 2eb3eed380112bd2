import { inject, injectable, multiInject } from 'inversify';
import type { Side } from '../../../../model/hearthstone/full/Side.js';
import { HERO, type Hero } from '../../../../model/hearthstone/heroes/Hero.js';
import { Life } from '../../../../model/hearthstone/Life.js';
import type { SeatName } from '../../../core/play/Cast.js';
import { padEnd, SCREEN_WIDTH, spread, width, wrap } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { CardText } from '../cards/CardText.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';

const HERO_COLUMNS = 10;
const BAR_COLUMNS = 10;

/** Draws the heroes: those on offer, and the one that each player has. */
@injectable()
export class HeroPainter {
  public constructor(
    @inject(CardText) private readonly cards: CardText,
    @multiInject(HERO) private readonly heroes: readonly Hero[],
    @inject(BOARD_MESSAGES) private readonly messages: BoardMessages,
  ) {}

  public offer(): string[] {
    const { heroes, powers, names } = this.cards.messages;
    return this.heroes.flatMap(({ name, ownCards }, index) => [
      ` ${paint('bold', `${index + 1} ${padEnd(heroes[name], HERO_COLUMNS)}`)}` +
        this.messages.power(powers[name].name, powers[name].text),
      ' '.repeat(3 + HERO_COLUMNS) + paint('dim', ownCards.map((card) => names[card]).join(', ')),
    ]);
  }

  /** One line, which gives up its health bar, then breaks, if a name or a figure is very long. */
  public nameplate(side: Side, actor: SeatName, label: string): string[] {
    const { messages } = this;
    const hero = side.hero === null ? '' : ` · ${this.cards.messages.heroes[side.hero]}`;
    const name = paint('bold', `${label} ${actor.name}${hero}`);
    const armour = side.armour > 0 ? paint('cyan', ` + ${side.armour} ${messages.armour}`) : '';
    const life = `${paint('bold', String(side.health))} ${messages.health}${armour}`;
    const means = `${paint('blue', `mana ${side.mana}/${side.maxMana}`)} · ${messages.hand} ${side.handSize}`;
    const left = [`${padEnd(name, 26)} ${this.healthBar(side.health)} ${life}`, `${name}  ${life}`].find(
      (text) => width(text) + width(means) < SCREEN_WIDTH,
    );
    return left === undefined ? wrap(`${name} ${life} · ${means}`) : [spread(left, means)];
  }

  private healthBar(health: number): string {
    // A wounded hero's bar is never full, and a living one's never empty.
    const filled = Math.max(Math.sign(health), Math.floor((BAR_COLUMNS * health) / Life.MAX_HEALTH));
    const colour = filled > BAR_COLUMNS / 3 ? 'green' : 'red';
    return paint(colour, '█'.repeat(filled)) + paint('grey', '░'.repeat(BAR_COLUMNS - filled));
  }
}
