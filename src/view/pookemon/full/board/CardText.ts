import { inject, injectable } from 'inversify';
import type { Matchup } from '../../../../model/pookemon/cards/Element.js';
import { type Affinity, AFFINITY_CYCLE } from '../../../../model/pookemon/full/Affinity.js';
import type { CardFace } from '../../../../model/pookemon/full/CardFace.js';
import { paint, type Style, unpainted } from '../../../core/text/paint.js';
import { PowerText } from '../powers/PowerText.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';

const COLOURS: Readonly<Record<Affinity, Style>> = {
  earth: 'yellow',
  water: 'blue',
  fire: 'red',
  air: 'cyan',
  ether: 'magenta',
  lead: 'grey',
};

const MARKS: Readonly<Record<Matchup, string>> = {
  advantage: paint('green', '▲'),
  neutral: ' ',
  disadvantage: paint('red', '▼'),
};

/** The small pieces that both forms of the board are made of. Nothing is told by colour alone. */
@injectable()
export class CardText {
  public constructor(
    @inject(PowerText) public readonly powers: PowerText,
    @inject(BOARD_MESSAGES) public readonly messages: BoardMessages,
  ) {}

  public inColour(affinity: Affinity, text: string): string {
    return paint(COLOURS[affinity], text);
  }

  public affinity(affinity: Affinity): string {
    return this.inColour(affinity, this.messages.affinities[affinity]);
  }

  /** Each element beats the next. */
  public cycle(): string {
    return [...AFFINITY_CYCLE, ...AFFINITY_CYCLE.slice(0, 1)].map((each) => this.affinity(each)).join(' > ');
  }

  /** A card in plain words. */
  public summary(pokemon: CardFace): string {
    const { name, affinity, attack } = pokemon;
    const power = pokemon.power ? `, ${unpainted(this.powers.badge(pokemon))}` : '';
    const { affinities, health, attackInShort } = this.messages;
    return `${name} (${affinities[affinity]}, ${pokemon.health} ${health}, ${attackInShort} ${attack}${power})`;
  }

  public health({ health, maxHealth }: CardFace): string {
    return `${health}/${maxHealth}`.padStart(7);
  }

  public healthBar({ health, maxHealth }: CardFace, columns: number): string {
    const share = health / maxHealth;
    // A wounded Pokémon's bar is never full, and a living one's never empty.
    const filled = Math.max(1, Math.floor(share * columns));
    const colour = share > 0.5 ? 'green' : share > 0.25 ? 'yellow' : 'red';
    return paint(colour, '█'.repeat(filled)) + paint('grey', '░'.repeat(columns - filled));
  }

  /** What an attack would deal, with a mark for the matchup and another if it would eliminate. */
  public damage(attacker: CardFace, target: CardFace): string {
    if (!attacker.canReach(target)) return paint('dim', ' ✗   ');
    const damage = attacker.damageAgainst(target);
    const knockOut = damage >= target.health ? paint('bold', this.messages.knockOut) : '  ';
    return `${String(damage).padStart(2)}${MARKS[attacker.matchupAgainst(target)]}${knockOut}`;
  }

  public readiness(pokemon: CardFace): string {
    if (!pokemon.traits.canPlay()) return paint('red', this.messages.cannotPlay);
    return pokemon.canAttack()
      ? paint('green', this.messages.ready)
      : paint('dim', this.messages.hasAttacked);
  }
}
