import { inject, injectable } from 'inversify';
import { POWER_NAMES } from '../../../../model/pookemon/full/powers/catalogue.js';
import type { Glossary, Manual, Topic } from '../../../core/play/Manual.js';
import { glossary, hang } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { PowerText } from '../powers/PowerText.js';
import { MANUAL_MESSAGES, type ManualMessages } from './ManualMessages.js';

@injectable()
export class PookemonManual implements Manual {
  public readonly title: string = 'POOkemon';
  public readonly moves: Glossary = this.messages.moves;
  public readonly about: Manual['about'] = this.messages.about;

  public constructor(
    @inject(PowerText) private readonly powers: PowerText,
    @inject(MANUAL_MESSAGES) private readonly messages: ManualMessages,
  ) {}

  public welcome(rules: readonly string[]): string {
    const { welcome, invitations } = this.messages;
    return `${welcome} ${invitations[rules.includes('phase2') ? 'phase2' : 'phase1']}`;
  }

  public rules(rules: readonly string[]): string[] {
    const usual = [paint('bold', this.messages.rulesTitle), ...glossary(this.messages.rules)];
    if (!rules.includes('phase2')) return usual;
    const { rulesTitle, rules: general } = this.powers.messages;
    const each = POWER_NAMES.map((power) => this.powers.explain(power));
    return [...usual, '', paint('bold', rulesTitle), ...glossary(general), '', ...glossary(each)];
  }

  public topics(): Topic[] {
    return POWER_NAMES.map((power) => {
      const [name, meaning] = this.powers.explain(power);
      return { name, lines: hang(`${paint('bold', name)} · `, meaning) };
    });
  }
}
