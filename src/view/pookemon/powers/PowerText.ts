import { inject, injectable } from 'inversify';
import { powerNamed } from '../../../model/pookemon/powers/catalogue.js';
import type { BorneEffect } from '../../../model/pookemon/powers/effects/catalogue.js';
import { mustRest } from '../../../model/pookemon/powers/mustRest.js';
import type { Frequency } from '../../../model/pookemon/powers/Power.js';
import type { ReadonlyPokemon } from '../../../model/pookemon/ReadonlyPokemon.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import { spread, width } from '../../core/text/layout.js';
import { paint } from '../../core/text/paint.js';
import { POWER_MESSAGES, wordsOf } from './PowerMessages.js';
import { POWER_PLAY_MESSAGES, type PowerPlayMessages } from './PowerPlayMessages.js';

const MARKS: Readonly<Record<Frequency, string>> = { once: '★', 'each-turn': '↻' };
const UNUSABLE_MARK = '☆';

/** A mark, a space and the longest label. */
export const BADGE_COLUMNS = 14;

/** What a card says of its power and of its effects. */
@injectable()
export class PowerText {
  public readonly messages: PowerPlayMessages;

  public constructor(@inject(LANGUAGE) private readonly language: Language) {
    this.messages = POWER_PLAY_MESSAGES[language];
  }

  /** Empty for a Pokémon without a power, like its badge. */
  public name({ power }: ReadonlyPokemon): string {
    return power ? wordsOf(power.name, this.language).name : '';
  }

  /** The power and its mark, with its status in words if there is room. Uses count only while its side is playing. */
  public badge({ power, traits }: ReadonlyPokemon, columns = BADGE_COLUMNS, isPlaying = false): string {
    if (power === null) return '';
    const { name, label = name } = wordsOf(power.name, this.language);
    const isWaiting = isPlaying && power.status === 'unspent' && mustRest(power, traits);
    const status = isWaiting ? 'dormant' : power.status;
    if (status === 'unspent') {
      const fitting = width(name) + 2 <= columns ? name : label;
      return paint('magenta', `${MARKS[powerNamed(power.name).frequency]} ${fitting}`);
    }
    const [badge, word] = [`${UNUSABLE_MARK} ${label}`, this.messages.statuses[status]];
    return paint('dim', width(badge) + width(word) < columns ? spread(badge, word, columns) : badge);
  }

  public effects({ effects }: ReadonlyPokemon): string {
    return effects.map((effect) => this.effect(effect)).join(', ');
  }

  private effect({ name, lastTurn, against }: BorneEffect): string {
    const detail = lastTurn === undefined ? against : this.messages.lastTurn(lastTurn);
    return POWER_MESSAGES[this.language].effects[name] + (detail === undefined ? '' : ` (${detail})`);
  }
}
