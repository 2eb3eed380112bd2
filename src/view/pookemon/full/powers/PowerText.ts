import { inject, injectable } from 'inversify';
import type { CardFace } from '../../../../model/pookemon/full/CardFace.js';
import { restorePower } from '../../../../model/pookemon/full/cardSnapshots.js';
import { powerNamed } from '../../../../model/pookemon/full/powers/catalogue.js';
import type { EffectSnapshot } from '../../../../model/pookemon/full/Snapshot.js';
import { spread, width } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { POWER_MESSAGES, type PowerMessages, wordsOf } from './PowerMessages.js';
import { type Frequency, POWER_PLAY_MESSAGES, type PowerPlayMessages } from './PowerPlayMessages.js';

function frequencyOf(power: string): Frequency {
  return powerNamed(power).isSingleUse ? 'once' : 'each-turn';
}

const MARKS: Readonly<Record<Frequency, string>> = { once: '★', 'each-turn': '↻' };
const UNUSABLE_MARK = '☆';

/** A mark, a space and the longest label. */
export const BADGE_COLUMNS = 14;

/** What a card says of its power and of its effects, and the manual of a power. */
@injectable()
export class PowerText {
  public constructor(
    @inject(POWER_PLAY_MESSAGES) public readonly messages: PowerPlayMessages,
    @inject(POWER_MESSAGES) private readonly powerMessages: PowerMessages,
  ) {}

  /** Empty for a Pokémon without a power, like its badge. */
  public name({ power }: CardFace): string {
    return power ? wordsOf(power.name, this.powerMessages).name : '';
  }

  /** The power and its mark, with its status in words if there is room. Uses count only while its side is playing. */
  public badge({ power, traits }: CardFace, columns = BADGE_COLUMNS, isPlaying = false): string {
    if (power === null) return '';
    const { name, label = name } = wordsOf(power.name, this.powerMessages);
    const isWaiting = isPlaying && power.status === 'unspent' && restorePower(power).mustRest(traits.plays());
    const status = isWaiting ? 'dormant' : power.status;
    if (status === 'unspent') {
      const fitting = width(name) + 2 <= columns ? name : label;
      return paint('magenta', `${MARKS[frequencyOf(power.name)]} ${fitting}`);
    }
    const badge = `${UNUSABLE_MARK} ${label}`;
    const word = this.messages.statuses[status];
    return paint('dim', width(badge) + width(word) < columns ? spread(badge, word, columns) : badge);
  }

  public explain(power: string): [name: string, meaning: string] {
    const { name, rule } = wordsOf(power, this.powerMessages);
    return [name, `${this.messages.frequencies[frequencyOf(power)]}. ${rule}`];
  }

  public effects({ effects }: CardFace): string {
    return effects.map((effect) => this.effect(effect)).join(', ');
  }

  private effect({ name, lastTurn, against }: EffectSnapshot): string {
    const detail = lastTurn === undefined ? against : this.messages.lastTurn(lastTurn);
    return this.powerMessages.effects[name] + (detail === undefined ? '' : ` (${detail})`);
  }
}
