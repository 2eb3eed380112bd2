import { inject, injectable } from 'inversify';
import { POWER_NAMES } from '../../../../model/pookemon/full/powers/catalogue.js';
import type { Glossary, Topic } from '../../../core/play/Manual.js';
import { glossary, hang } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { POWER_MESSAGES, type PowerMessages, wordsOf } from './PowerMessages.js';
import { POWER_PLAY_MESSAGES, type PowerPlayMessages } from './PowerPlayMessages.js';
import { frequencyOf } from './PowerText.js';

/** Explains the powers: all of them on the rules page, or one at the prompt. */
@injectable()
export class PowerManual {
  public constructor(
    @inject(POWER_PLAY_MESSAGES) private readonly messages: PowerPlayMessages,
    @inject(POWER_MESSAGES) private readonly powerMessages: PowerMessages,
  ) {}

  public rules(): string[] {
    const { rulesTitle, rules } = this.messages;
    return ['', paint('bold', rulesTitle), ...glossary(rules), '', ...glossary(this.entries())];
  }

  public topics(): Topic[] {
    return this.entries().map(([name, meaning]) => ({
      name,
      lines: hang(`${paint('bold', name)} · `, meaning),
    }));
  }

  private entries(): Glossary {
    const { frequencies } = this.messages;
    return POWER_NAMES.map((power) => {
      const { name, rule } = wordsOf(power, this.powerMessages);
      return [name, `${frequencies[frequencyOf(power)]}. ${rule}`];
    });
  }
}
