import { inject, injectable } from 'inversify';
import { TICKS_PER_SECOND } from '../../../../model/pvz/figures.js';
import { type FullAlmanac, ALMANAC } from '../../../../model/pvz/full/garden/FullAlmanac.js';
import { USUAL_SETTINGS } from '../../../../model/pvz/full/PvzSettings.js';
import type { Glossary, Manual, Topic } from '../../../core/play/Manual.js';
import { glossary } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { NAME_MESSAGES, type NameMessages } from '../names/NameMessages.js';
import { MANUAL_MESSAGES, type ManualMessages } from './ManualMessages.js';

@injectable()
export class PvzManual implements Manual {
  public readonly title: string = this.names.title;
  public readonly moves: Glossary = this.messages.controls;
  public readonly about: Manual['about'] = this.messages.about;

  public constructor(
    @inject(ALMANAC) private readonly almanac: FullAlmanac,
    @inject(MANUAL_MESSAGES) private readonly messages: ManualMessages,
    @inject(NAME_MESSAGES) private readonly names: NameMessages,
  ) {}

  public welcome(): string {
    return this.messages.welcome;
  }

  public rules(): string[] {
    const { headings, rules } = this.messages;
    const sections: [string, Glossary][] = [
      [headings.rules, rules],
      [headings.terrains, Object.values(this.names.terrains)],
      [headings.plants, this.plants()],
      [headings.zombies, Object.values(this.names.zombies)],
      [headings.settings, this.settings()],
    ];
    return sections
      .flatMap(([heading, entries]) => ['', paint('bold', heading), ...glossary(entries)])
      .slice(1);
  }

  public topics(): Topic[] {
    return [];
  }

  private plants(): Glossary {
    return this.almanac.plants.all.map(({ name, cost, recharge }) => {
      const [title, about] = this.names.plants[name];
      return [title, `${this.messages.price(cost, recharge / TICKS_PER_SECOND)} ${about}`];
    });
  }

  private settings(): Glossary {
    const usual = new Map<string, unknown>(Object.entries(USUAL_SETTINGS));
    return Object.entries(this.messages.settings).map(([key, about]) => [
      `${key}: ${String(usual.get(key))}`,
      about,
    ]);
  }
}
