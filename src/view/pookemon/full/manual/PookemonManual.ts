import { inject, injectable } from 'inversify';
import type { Glossary, Manual, Topic } from '../../../core/play/Manual.js';
import { glossary } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { PowerManual } from '../powers/PowerManual.js';
import { MANUAL_MESSAGES, type ManualMessages } from './ManualMessages.js';

@injectable()
export class PookemonManual implements Manual {
  public readonly title: string = 'POOkemon';
  public readonly moves: Glossary;
  public readonly about: Manual['about'];

  public constructor(
    @inject(PowerManual) private readonly powers: PowerManual,
    @inject(MANUAL_MESSAGES) private readonly messages: ManualMessages,
  ) {
    this.moves = this.messages.moves;
    this.about = this.messages.about;
  }

  public welcome(rules: readonly string[]): string {
    const { welcome, invitations } = this.messages;
    return `${welcome} ${invitations[rules.includes('phase2') ? 'phase2' : 'phase1']}`;
  }

  public rules(rules: readonly string[]): string[] {
    const powers = rules.includes('phase2') ? this.powers.rules() : [];
    return [paint('bold', this.messages.rulesTitle), ...glossary(this.messages.rules), ...powers];
  }

  public topics(): Topic[] {
    return this.powers.topics();
  }
}
