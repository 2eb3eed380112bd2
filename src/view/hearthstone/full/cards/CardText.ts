import { inject, injectable } from 'inversify';
import type { ReadonlyCard } from '../../../../model/hearthstone/cards/Card.js';
import type { Rules } from '../../../../model/hearthstone/full/Rules.js';
import { traitsUnder } from '../../../../model/hearthstone/full/variants/VariantMinion.js';
import { type CardName, isSpell, type MinionName } from '../../../../model/hearthstone/names.js';
import { CARD_MESSAGES, type CardMessages } from './CardMessages.js';

/** Puts cards into words, for the board, the manual and `--explain`. A minion's figures come from the model. */
@injectable()
export class CardText {
  public constructor(@inject(CARD_MESSAGES) public readonly messages: CardMessages) {}

  /** "Yéti noroit (4 mana)". */
  public title({ name, cost }: ReadonlyCard): string {
    return `${this.messages.names[name]} (${cost} mana)`;
  }

  /** What playing it does. */
  public card(name: CardName, rules: Rules): string {
    return isSpell(name) ? this.messages.spells[name] : this.minion(name, rules);
  }

  /** "3/2 Charge, Vol de vie". */
  public minion(name: MinionName, rules: Rules): string {
    const traits = traitsUnder(rules, name);
    const keywords = traits.effects().map((effect) => this.messages.effects[effect].name);
    return `${traits.attack()}/${traits.maxHealth} ${keywords.join(', ')}`.trimEnd();
  }
}
