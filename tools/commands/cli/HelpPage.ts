import { inject, injectable } from 'inversify';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { glossary, wrap } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { CLI_MESSAGES, type CliMessages } from './CliMessages.js';
import type { Option, Syntax } from './Syntax.js';

/** `--help`, for the whole program or for one command. */
@injectable()
export class HelpPage {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(CLI_MESSAGES) private readonly messages: CliMessages,
  ) {}

  public showOverview(
    commands: ReadonlyMap<string, Syntax>,
    games: readonly string[],
    options: readonly Option[],
  ): void {
    const entries = [...commands].map(
      ([name, { operand, summary }]) => [`${name} ${operand ?? ''}`, summary] as const,
    );
    this.terminal.print([
      ...wrap(this.messages.introduction),
      '',
      paint('bold', this.messages.commandsTitle),
      ...glossary(entries),
      '',
      ...this.options(options),
      '',
      ...wrap(this.messages.games(games)),
      this.messages.moreHelp,
    ]);
  }

  public showCommand(name: string, syntax: Syntax, options: readonly Option[]): void {
    const usage = ['pookemon', name, syntax.operand, '[options]'].filter((word) => word !== null).join(' ');
    this.terminal.print([paint('bold', usage), ...wrap(syntax.summary), '', ...this.options(options)]);
  }

  private options(options: readonly Option[]): string[] {
    const entries = options.map(({ name, value, about }) => [`--${name} ${value ?? ''}`, about] as const);
    return [paint('bold', this.messages.optionsTitle), ...glossary(entries)];
  }
}
