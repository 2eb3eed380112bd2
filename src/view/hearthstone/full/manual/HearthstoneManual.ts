import { inject, injectable, multiInject } from 'inversify';
import { itemAt } from '../../../../model/core/lists.js';
import type { ReadonlyCard } from '../../../../model/hearthstone/cards/Card.js';
import { rulesOf, VARIANTS } from '../../../../model/hearthstone/full/Rules.js';
import { HERO, type Hero } from '../../../../model/hearthstone/heroes/Hero.js';
import { HeroPower } from '../../../../model/hearthstone/heroes/HeroPower.js';
import { COMMON_CARDS, isSpell, type MinionName, TOKENS } from '../../../../model/hearthstone/names.js';
import { traitsOf } from '../../../../model/hearthstone/traits/catalogue.js';
import type { Glossary, Manual, Topic } from '../../../core/play/Manual.js';
import { glossary, padEnd } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { CardText } from '../cards/CardText.js';
import { MANUAL_MESSAGES, type ManualMessages } from './ManualMessages.js';

/** Cards are described as the assignment has them. The rules say what each variant changes. */
const RULES = rulesOf([]);

const OWNER_COLUMNS = 9;
const NAME_COLUMNS = 25;

@injectable()
export class HearthstoneManual implements Manual {
  public readonly title: string = 'Mini HearthStone';
  public readonly moves: Glossary = this.messages.moves;
  public readonly about: Manual['about'] = this.messages.about;

  public constructor(
    @inject(CardText) private readonly text: CardText,
    @multiInject(HERO) private readonly heroes: readonly Hero[],
    @inject(MANUAL_MESSAGES) private readonly messages: ManualMessages,
  ) {}

  public welcome(): string {
    return this.messages.welcome;
  }

  /** In a game, the cards would push the rules out of 24 rows. */
  public rules(variants: readonly string[]): string[] {
    return [...this.rulesUnder(variants), this.messages.whereCardsAre];
  }

  public reference(): string[] {
    return [...this.rulesUnder(VARIANTS), paint('bold', this.messages.cardsTitle), ...this.allCards()];
  }

  /** Every card, token, hero, power and keyword, and the whole list. */
  public topics(): Topic[] {
    const { heroes, powers, names, effects } = this.text.messages;
    const cards = [...this.commonCards(), ...this.heroes.flatMap((hero) => this.cardsOf(hero))];
    const tokens = TOKENS.filter((token) => !cards.some(({ name }) => name === token));
    return [
      { name: this.messages.cardsTitle, lines: this.allCards() },
      ...cards.map((card) => ({ name: names[card.name], lines: this.aboutCard(card) })),
      ...tokens.map((token) => ({
        name: names[token],
        lines: this.aboutMinion(token, `${names[token]} (${this.messages.token})`),
      })),
      ...this.heroes.flatMap((hero) =>
        [heroes[hero.name], powers[hero.name].name].map((name) => ({ name, lines: this.aboutHero(hero) })),
      ),
      ...Object.values(effects).map(({ name, text }) => ({ name, lines: glossary([[name, text]]) })),
    ];
  }

  private rulesUnder(variants: readonly string[]): string[] {
    const { rulesTitle, rules, departures } = this.messages;
    const keywords = Object.values(this.text.messages.effects).map(({ name, text }) => [name, text] as const);
    const inForce = Object.entries(departures).filter(([variant]) => variants.includes(variant));
    return [
      paint('bold', rulesTitle),
      ...glossary([...rules, ...keywords]),
      ...glossary(inForce.map(([variant, change]) => [`--rules ${variant}`, change])),
    ];
  }

  private allCards(): string[] {
    const common = this.commonCards().map((card, index) =>
      this.cardRow(index === 0 ? this.messages.common : '', card),
    );
    return [...common, ...this.heroes.flatMap((hero) => this.aboutHero(hero))];
  }

  private aboutHero(hero: Hero): string[] {
    const { name, text } = this.text.messages.powers[hero.name];
    return [
      this.row(this.text.messages.heroes[hero.name], name, HeroPower.COST, text),
      ...this.cardsOf(hero).map((card) => this.cardRow('', card)),
    ];
  }

  private aboutCard(card: ReadonlyCard): string[] {
    const title = this.text.title(card);
    return isSpell(card.name)
      ? glossary([[title, this.text.card(card.name, RULES)]])
      : this.aboutMinion(card.name, title);
  }

  private aboutMinion(name: MinionName, title: string): string[] {
    const effects = traitsOf(name)
      .effects()
      .map((effect) => this.text.messages.effects[effect]);
    return [
      ...glossary([[title, this.text.minion(name, RULES)]]),
      ...glossary(effects.map((effect) => [effect.name, effect.text])),
    ];
  }

  private cardRow(owner: string, { name, cost }: ReadonlyCard): string {
    return this.row(owner, this.text.messages.names[name], cost, this.text.card(name, RULES));
  }

  private row(owner: string, name: string, cost: number, text: string): string {
    return `  ${padEnd(owner, OWNER_COLUMNS)}${padEnd(name, NAME_COLUMNS)}(${cost})  ${text}`;
  }

  private commonCards(): ReadonlyCard[] {
    return COMMON_CARDS.map((name) => itemAt(this.heroes, 0).createCard(name));
  }

  private cardsOf(hero: Hero): ReadonlyCard[] {
    return hero.ownCards.map((name) => hero.createCard(name));
  }
}
