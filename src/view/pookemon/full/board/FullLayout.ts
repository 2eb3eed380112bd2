import { inject, injectable } from 'inversify';
import type { CardFace } from '../../../../model/pookemon/full/CardFace.js';
import type { Side } from '../../../../model/pookemon/full/Side.js';
import { grid, padEnd, SCREEN_WIDTH, sideBySide, spread, width, wrap } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import type { BoardLayout } from './BoardLayout.js';
import { CardText } from './CardText.js';

/** The two borders of a card, and the space inside each. */
const FRAME_COLUMNS = 4;

/** The longest name, a space and the longest affinity. The cards of a four-slot field are narrower. */
const TITLE_COLUMNS = 16;

/** Framed cards, side by side. */
@injectable()
export class FullLayout implements BoardLayout {
  public constructor(@inject(CardText) private readonly text: CardText) {}

  public field(field: Side['field'], targets: Side['field'] | null): string[] {
    const columns = Math.floor((SCREEN_WIDTH + 1) / field.length) - 1;
    const inner = columns - FRAME_COLUMNS;
    const faces = field.map((pokemon) => this.face(pokemon, inner, targets !== null));
    const faceHeight = Math.max(...faces.map((face) => face.length));
    const bodies = field.map((pokemon, slot) => [
      ...Array.from({ length: faceHeight }, (_, row) => faces[slot]?.[row] ?? ''),
      ...(pokemon && targets
        ? targets.map((target, index) => this.preview(pokemon, target, index, inner))
        : []),
    ]);
    const height = Math.max(3, ...bodies.map((body) => body.length));
    const cards = field.map((pokemon, slot) => {
      const body = Array.from({ length: height }, (_, row) => padEnd(bodies[slot]?.[row] ?? '', inner));
      const status = pokemon && targets ? ` ${this.text.readiness(pokemon)} ` : '';
      return this.frame(body, pokemon, slot, status, inner);
    });
    return sideBySide(cards, columns);
  }

  public hand(hand: readonly CardFace[]): string[] {
    const { health, attackInShort } = this.text.messages;
    const hasPowers = hand.some(({ power }) => power !== null);
    const cells = hand.map((card, index) => {
      const { name, affinity, attack } = card;
      const power = hasPowers ? `  ${this.text.powers.badge(card, SCREEN_WIDTH / 2)}` : '';
      const figures = `${String(card.health).padStart(3)} ${health}  ${attackInShort} ${attack}${power}`;
      return `  ${paint('bold', String(index + 1))} ${padEnd(name, 11)}${padEnd(this.text.affinity(affinity), 6)}${figures}`;
    });
    return grid(cells, hasPowers ? 1 : 2);
  }

  private face(pokemon: CardFace | null, inner: number, isPlaying: boolean): string[] {
    if (pokemon === null) return ['', paint('dim', this.text.messages.emptySlot)];
    const health = this.text.health(pokemon);
    const { messages, powers } = this.text;
    const name = paint('bold', pokemon.name);
    const affinity = this.text.affinity(pokemon.affinity);
    const isWide = inner >= TITLE_COLUMNS;
    const effects = pokemon.effects.length > 0 ? wrap(`+ ${powers.effects(pokemon)}`, inner) : [];
    return [
      isWide ? spread(name, affinity, inner) : name,
      `${this.text.healthBar(pokemon, inner - health.length - 1)} ${health}`,
      isWide
        ? `${messages.attack} ${pokemon.attack}`
        : spread(`${messages.attackInShort} ${pokemon.attack}`, affinity, inner),
      ...(pokemon.power ? [powers.badge(pokemon, inner, isPlaying)] : []),
      ...effects.map((line) => paint('yellow', line)),
    ];
  }

  private preview(attacker: CardFace, target: CardFace | null, slot: number, inner: number): string {
    if (target === null || !attacker.canAttack()) return '';
    const damage = this.text.damage(attacker, target);
    const label = `→ ${slot + 1} ${target.name}`.slice(0, inner - width(damage) - 1);
    return spread(paint('dim', label), damage, inner);
  }

  private frame(
    body: readonly string[],
    pokemon: CardFace | null,
    slot: number,
    status: string,
    inner: number,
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
