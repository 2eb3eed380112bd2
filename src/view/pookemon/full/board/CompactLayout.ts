import { inject, injectable } from 'inversify';
import type { CardFace } from '../../../../model/pookemon/full/CardFace.js';
import type { Side } from '../../../../model/pookemon/full/Side.js';
import { Field } from '../../../../model/pookemon/table/Field.js';
import { grid, hang, padEnd, padStart } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { BADGE_COLUMNS } from '../powers/PowerText.js';
import type { BoardLayout } from './BoardLayout.js';
import { CardText } from './CardText.js';

const BAR_COLUMNS = 8;

/** A line for each Pokémon, for a small window. */
@injectable()
export class CompactLayout implements BoardLayout {
  public constructor(@inject(CardText) private readonly text: CardText) {}

  public field(field: Side['field'], targets: Side['field'] | null): string[] {
    const hasPowers = field.some((pokemon) => pokemon?.power);
    const lines = field.map((pokemon, slot) => {
      const number = ` ${paint('bold', String(slot + 1))}`;
      if (pokemon === null) return `${number} ${paint('dim', this.text.messages.emptySlot)}`;
      const previews = targets ? this.previews(pokemon, targets) : '';
      return `${number} ${this.identity(pokemon)}${this.figures(pokemon, hasPowers, targets !== null)} ${previews}`;
    });
    return [...lines, ...this.effects(field)];
  }

  public hand(hand: readonly CardFace[]): string[] {
    const hasPowers = hand.some(({ power }) => power !== null);
    const cells = hand.map((card, index) => {
      // With a space after its mark, the longest power would touch the next card.
      const power = this.text.powers.badge(card).replace(' ', '');
      const figures = `${card.health}/${card.attack}`;
      return `${hasPowers ? '' : ' '}${paint('bold', String(index + 1))} ${this.identity(card)}${figures} ${power}`.trimEnd();
    });
    return grid([paint('dim', this.text.messages.handInShort), ...cells], hasPowers ? 2 : 3);
  }

  private identity({ name, affinity }: CardFace): string {
    return padEnd(name, 11) + padEnd(this.text.affinity(affinity), 6);
  }

  /** The power takes the place of the health bar: there is no room for both. */
  private figures(pokemon: CardFace, hasPowers: boolean, isPlaying: boolean): string {
    const figures = `${this.text.health(pokemon)} ${this.text.messages.attackInShort} ${pokemon.attack}`;
    return hasPowers
      ? `${figures} ${padEnd(this.text.powers.badge(pokemon, BADGE_COLUMNS, isPlaying), BADGE_COLUMNS)}`
      : `${this.text.healthBar(pokemon, BAR_COLUMNS)} ${figures}`;
  }

  private previews(attacker: CardFace, targets: Side['field']): string {
    if (!attacker.canAttack()) return this.text.readiness(attacker);
    const damages = targets.map((target) => (target ? this.text.damage(attacker, target) : ''));
    // Four targets leave no room for their numbers: they stand in slot order.
    if (targets.length > Field.SLOTS)
      return paint('dim', '→') + damages.map((damage) => padStart(damage, 7)).join('');
    return damages
      .map((damage, slot) => padEnd(damage && paint('dim', `→${slot + 1}:`) + damage, 8))
      .join(' ');
  }

  /** Those of a whole field share a line. */
  private effects(field: Side['field']): string[] {
    const borne = field.flatMap((pokemon) =>
      pokemon && pokemon.effects.length > 0 ? `${pokemon.name} + ${this.text.powers.effects(pokemon)}` : [],
    );
    return borne.length === 0 ? [] : hang('   ', borne.join(' · ')).map((line) => paint('yellow', line));
  }
}
