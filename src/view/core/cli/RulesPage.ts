import { inject, injectable } from 'inversify';
import { type Glossary, type Manual, MANUAL } from '../play/Manual.js';
import { type Terminal, TERMINAL } from '../Terminal.js';
import { glossary } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { COMMAND_MESSAGES, type CommandMessages } from './CommandMessages.js';
import type { Option } from './Syntax.js';

/** What the command line can choose for a game. */
export type Offer = Readonly<{
  variants: readonly string[];
  strategies: readonly string[];
  options: readonly Option[];
  scenarios: Glossary;
}>;

/** `pookemon rules`: all that there is to know before playing a game. */
@injectable()
export class RulesPage {
  private readonly headings: CommandMessages['headings'];

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(COMMAND_MESSAGES) messages: CommandMessages,
  ) {
    this.headings = messages.headings;
  }

  public show({ variants, strategies, options, scenarios }: Offer): void {
    const settings = options.map(({ name, value, about }) => [`--${name} ${value ?? ''}`, about] as const);
    this.terminal.print([
      ...(this.manual.reference?.() ?? this.manual.rules(variants)),
      ...this.section(this.headings.moves, this.manual.moves),
      ...this.section(this.headings.variants, this.described(variants)),
      ...this.section(this.headings.strategies, this.described(strategies)),
      ...this.section(this.headings.settings, settings),
      ...this.section(this.headings.scenarios, scenarios),
    ]);
  }

  private described(names: readonly string[]): Glossary {
    return names.map((name) => [name, this.manual.about[name] ?? '']);
  }

  private section(heading: string, entries: Glossary): string[] {
    return entries.length === 0 ? [] : ['', paint('bold', heading), ...glossary(entries)];
  }
}
