import { inject, injectable } from 'inversify';
import type { Glossary, Manual, Topic } from '../../../core/play/Manual.js';
import { glossary } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { MANUAL_MESSAGES, type ManualMessages } from './ManualMessages.js';

@injectable()
export class PacManManual implements Manual {
  public readonly title: string = 'Pac-Man';
  public readonly moves: Glossary = this.messages.keys;
  public readonly about: Manual['about'] = this.messages.about;

  public constructor(@inject(MANUAL_MESSAGES) private readonly messages: ManualMessages) {}

  public welcome(): string {
    return this.messages.aim;
  }

  public rules(): string[] {
    const { rulesTitle, aim, rules } = this.messages;
    return [paint('bold', rulesTitle), `  ${aim}`, ...glossary(rules)];
  }

  public topics(): Topic[] {
    return [];
  }
}
