import { injectable } from 'inversify';
import type { Seat } from '../../model/core/Seat.js';
import type { ReadonlyCard } from '../../model/hearthstone/cards/Card.js';
import { HeroPower } from '../../model/hearthstone/heroes/HeroPower.js';
import { Readiness } from '../../model/hearthstone/minions/Readiness.js';
import type { ReadonlyMinion } from '../../model/hearthstone/minions/ReadonlyMinion.js';
import { type CardName, isSpell } from '../../model/hearthstone/names.js';
import type { Camp } from '../../model/hearthstone/players/Camp.js';
import type { Viewpoint } from '../../model/hearthstone/players/Viewpoint.js';
import { traitsOf } from '../../model/hearthstone/traits/catalogue.js';
import type { Effect } from '../../model/hearthstone/traits/Traits.js';
import { CARD_WORDS, EFFECT_WORDS, HERO_WORDS, playerName, POWER_WORDS, SPELL_WORDS } from './words.js';

/** The board as lines of text: the enemy's side, the player's own, then their hand. */
@injectable()
export class BoardText {
  private static readonly NAME_WIDTH: number = 28;
  private static readonly READINESS: Readonly<Record<Readiness, string>> = {
    [Readiness.Sleeping]: "(vient d'arriver)",
    [Readiness.Ready]: '(prêt)',
    [Readiness.Exhausted]: '(a attaqué)',
  };

  public lines(viewpoint: Viewpoint): string[] {
    const mine = viewpoint.camp(viewpoint.seat);
    const theirs = viewpoint.camp(1 - viewpoint.seat);
    return [
      '',
      `${this.hero(1 - viewpoint.seat, theirs)}, ${theirs.handSize} en main`,
      ...theirs.field.map((minion, slot) => this.minion(`e${slot + 1}`, minion)),
      '',
      `${this.hero(viewpoint.seat, mine)}, mana ${mine.mana}/${mine.maxMana}`,
      ...mine.field.map(
        (minion, slot) => `${this.minion(`a${slot + 1}`, minion)} ${BoardText.READINESS[minion.readiness]}`,
      ),
      '',
      'Votre main',
      ...viewpoint.hand.map((card, index) => this.card(String(index + 1), card)),
      ...this.power(mine),
    ];
  }

  private hero(seat: Seat, camp: Camp): string {
    const hero = camp.hero === null ? '' : ` (${HERO_WORDS[camp.hero]})`;
    const armour = camp.armour > 0 ? `, ${camp.armour} d'armure` : '';
    return `${playerName(seat)}${hero} : ${camp.health} PV${armour}`;
  }

  private minion(label: string, minion: ReadonlyMinion): string {
    return this.row(
      label,
      CARD_WORDS[minion.name],
      this.figures(minion.attack, minion.health, minion.effects),
    );
  }

  private card(label: string, card: ReadonlyCard): string {
    return this.row(label, CARD_WORDS[card.name], `${card.cost} mana  ${this.cardText(card.name)}`);
  }

  private cardText(name: CardName): string {
    if (isSpell(name)) return SPELL_WORDS[name];
    const traits = traitsOf(name);
    return this.figures(traits.attack(), traits.maxHealth, traits.effects());
  }

  private power(camp: Camp): string[] {
    if (camp.hero === null || camp.hasUsedPower) return [];
    const power = POWER_WORDS[camp.hero];
    return [this.row('p', power.name, `${HeroPower.COST} mana  ${power.text}`)];
  }

  /** "3/2 Charge, Vol de vie". */
  private figures(attack: number, health: number, effects: readonly Effect[]): string {
    const keywords = effects.map((effect) => EFFECT_WORDS[effect]);
    return `${attack}/${health} ${keywords.join(', ')}`.trim();
  }

  private row(label: string, name: string, details: string): string {
    return `${label.padStart(4)}  ${name.padEnd(BoardText.NAME_WIDTH)}${details}`;
  }
}
