import { inject, injectable } from 'inversify';
import { ScenarioShelf } from '../../../../src/storage/core/ScenarioShelf.js';
import type { Glossary } from '../../../../src/view/core/play/Manual.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import { glossary } from '../../../../src/view/core/text/layout.js';
import { paint } from '../../../../src/view/core/text/paint.js';
import { MATCH_MESSAGES, type MatchMessages } from './MatchMessages.js';
import { LoadedGame } from './LoadedGame.js';

/** `pookemon rules`: all that there is to know before playing a game. */
@injectable()
export class RulesPage {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(LoadedGame) private readonly game: LoadedGame,
    @inject(ScenarioShelf) private readonly scenarios: ScenarioShelf,
    @inject(MATCH_MESSAGES) private readonly messages: MatchMessages,
  ) {}

  public show(): void {
    const { manual, launcher, roster } = this.game;
    const { headings } = this.messages;
    const settings = this.game
      .options()
      .map(({ name, value, about }) => [`--${name} ${value ?? ''}`, about] as const);
    this.terminal.print([
      ...(manual.reference?.() ?? manual.rules(launcher.variants)),
      ...this.section(headings.moves, manual.moves),
      ...this.section(headings.variants, this.described(launcher.variants)),
      ...this.section(headings.strategies, this.described(roster.own.names)),
      ...this.section(headings.settings, settings),
      ...this.section(headings.scenarios, this.scenarios.descriptions()),
    ]);
  }

  private described(names: readonly string[]): Glossary {
    return names.map((name) => [name, this.game.manual.about[name] ?? '']);
  }

  private section(heading: string, entries: Glossary): string[] {
    return entries.length === 0 ? [] : ['', paint('bold', heading), ...glossary(entries)];
  }
}
