import { inject, injectable } from 'inversify';
import type { ReadonlyPokemon } from '../../../model/pookemon/ReadonlyPokemon.js';
import type { Side } from '../../../model/pookemon/Side.js';
import { grid, padEnd, SCREEN_WIDTH, sideBySide, spread } from '../../core/text/layout.js';
import { paint } from '../../core/text/paint.js';
import type { BoardLayout } from './BoardLayout.js';
import { CardText } from './CardText.js';

/** The two borders of a card, and the space inside each. */
const FRAME_COLUMNS = 4;

/** Framed cards, side by side. */
@injectable()
export class FullLayout implements BoardLayout {
  public constructor(@inject(CardText) private readonly text: CardText) {}

  public field(field: Side['field'], targets: Side['field'] | null): string[] {
    const columns = Math.floor((SCREEN_WIDTH + 1) / field.length) - 1;
    const inner = columns - FRAME_COLUMNS;
    const bodies = field.map((pokemon) => this.body(pokemon, targets, inner));
    const height = Math.max(3, ...bodies.map((body) => body.length));
    const cards = field.map((pokemon, slot) => {
      const body = Array.from({ length: height }, (_, row) => padEnd(bodies[slot]?.[row] ?? '', inner));
      const status = pokemon && targets ? ` ${this.text.readiness(pokemon)} ` : '';
      return this.frame(body, { slot, status, inner, pokemon });
    });
    return sideBySide(cards, columns);
  }

  public hand(hand: readonly ReadonlyPokemon[]): string[] {
    const { health, attackInShort } = this.text.messages;
    const cells = hand.map(({ name, affinity, maxHealth, attack }, index) => {
      const figures = `${maxHealth} ${health}  ${attackInShort} ${attack}`;
      return `  ${paint('bold', String(index + 1))} ${padEnd(name, 11)}${padEnd(this.text.affinity(affinity), 6)}${figures}`;
    });
    return grid(cells, 2);
  }

  private body(pokemon: ReadonlyPokemon | null, targets: Side['field'] | null, inner: number): string[] {
    if (pokemon === null) return ['', paint('dim', this.text.messages.emptySlot)];
    const health = this.text.health(pokemon);
    return [
      spread(paint('bold', pokemon.name), this.text.affinity(pokemon.affinity), inner),
      `${this.text.healthBar(pokemon, inner - health.length - 1)} ${health}`,
      `${this.text.messages.attack} ${pokemon.attack}`,
      ...(targets ?? []).map((target, slot) => this.preview(pokemon, target, slot, inner)),
    ];
  }

  private preview(
    attacker: ReadonlyPokemon,
    target: ReadonlyPokemon | null,
    slot: number,
    inner: number,
  ): string {
    if (target === null || !attacker.canAttack()) return '';
    return spread(paint('dim', `→ ${slot + 1} ${target.name}`), this.text.damage(attacker, target), inner);
  }

  private frame(
    body: readonly string[],
    {
      slot,
      status,
      inner,
      pokemon,
    }: { slot: number; status: string; inner: number; pokemon: ReadonlyPokemon | null },
  ): string[] {
    const edge = (line: string): string =>
      pokemon ? this.text.inColour(pokemon.affinity, line) : paint('grey', line);
    const label = `${edge('┌─')} ${paint('bold', String(slot + 1))} `;
    return [
      spread(label, status + edge('─┐'), inner + FRAME_COLUMNS, edge('─')),
      ...body.map((line) => `${edge('│')} ${line} ${edge('│')}`),
      edge(`└${'─'.repeat(inner + 2)}┘`),
    ];
  }
}
