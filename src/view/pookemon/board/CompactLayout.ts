import { inject, injectable } from 'inversify';
import type { ReadonlyPokemon } from '../../../model/pookemon/ReadonlyPokemon.js';
import type { Side } from '../../../model/pookemon/Side.js';
import { grid, padEnd } from '../../core/text/layout.js';
import { paint } from '../../core/text/paint.js';
import type { BoardLayout } from './BoardLayout.js';
import { CardText } from './CardText.js';

const BAR_COLUMNS = 8;

/** A line for each Pokémon, for a small window. */
@injectable()
export class CompactLayout implements BoardLayout {
  public constructor(@inject(CardText) private readonly text: CardText) {}

  public field(field: Side['field'], targets: Side['field'] | null): string[] {
    return field.map((pokemon, slot) => {
      const number = ` ${paint('bold', String(slot + 1))}`;
      if (pokemon === null) return `${number} ${paint('dim', this.text.messages.emptySlot)}`;
      const health = `${this.text.healthBar(pokemon, BAR_COLUMNS)} ${this.text.health(pokemon)}`;
      const attack = `${this.text.messages.attackInShort} ${pokemon.attack}`;
      return `${number} ${this.identity(pokemon)}${health} ${attack} ${targets ? this.previews(pokemon, targets) : ''}`;
    });
  }

  public hand(hand: readonly ReadonlyPokemon[]): string[] {
    const cells = hand.map(
      (card, index) =>
        ` ${paint('bold', String(index + 1))} ${this.identity(card)}${card.maxHealth}/${card.attack}`,
    );
    return grid([paint('dim', this.text.messages.handInShort), ...cells], 3);
  }

  private identity({ name, affinity }: ReadonlyPokemon): string {
    return padEnd(name, 11) + padEnd(this.text.affinity(affinity), 6);
  }

  private previews(attacker: ReadonlyPokemon, targets: Side['field']): string {
    if (!attacker.canAttack()) return this.text.readiness(attacker);
    const previews = targets.map((target, slot) =>
      target ? `${paint('dim', `→${slot + 1}:`)}${this.text.damage(attacker, target)}` : '',
    );
    return previews.map((preview) => padEnd(preview, 8)).join(' ');
  }
}
