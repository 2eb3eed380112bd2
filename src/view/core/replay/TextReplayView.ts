import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Parting } from '../../../model/core/Replay.js';
import { GameScreen } from '../play/GameScreen.js';
import type { InfoPage } from '../prompt/InfoPage.js';
import { type Terminal, TERMINAL } from '../Terminal.js';
import { glossary } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { tell } from '../text/tell.js';
import { REPLAY_MESSAGES, type ReplayMessages } from './ReplayMessages.js';
import type { ReplayView } from './ReplayView.js';

/** Shows a saved game in the terminal, as its human saw it, or else as a spectator would have. */
@injectable()
export class TextReplayView<G extends GameTypes> implements ReplayView<G> {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(GameScreen) private readonly screen: GameScreen<G>,
    @inject(REPLAY_MESSAGES) private readonly messages: ReplayMessages,
  ) {}

  public get isStepByStep(): boolean {
    return this.terminal.isInteractive;
  }

  public open(game: ReadonlyGame<G>, players: readonly string[]): void {
    this.screen.watch(game, players);
  }

  public skipNews(): void {
    this.screen.eraseNews();
  }

  public show(game: ReadonlyGame<G>): void {
    this.screen.show(game.viewFor(this.screen.commonAudience));
  }

  public ask(movesPlayed: number, moveCount: number): Promise<string | null> {
    this.terminal.print([paint('dim', this.messages.commands)]);
    return this.terminal.ask(`${this.messages.progress(movesPlayed, moveCount)} > `);
  }

  public showHelp(pages: readonly InfoPage<G>[]): void {
    const { help, showsPage } = this.messages;
    const ownPages = pages.flatMap(({ words }) => words.slice(0, 1));
    this.terminal.print(glossary([...help, ...ownPages.map((word) => [word, showsPage] as const)]));
  }

  public showInfo(page: InfoPage<G>, game: ReadonlyGame<G>): void {
    this.terminal.print(page.lines(game.viewFor(this.screen.commonAudience), this.screen.cast));
  }

  public showUnknownCommand(): void {
    this.terminal.print([paint('red', `✗ ${this.messages.unknownCommand}`)]);
  }

  public showEnd(game: ReadonlyGame<G>, parting: Parting | null, resumeWith: string): void {
    const result = game.result();
    if (parting !== null) this.terminal.printError([tell(this.messages.partings, parting, undefined)]);
    else if (result === null) this.terminal.print(['', `${this.messages.unfinished} ${resumeWith}`.trim()]);
    else this.screen.showResult(result);
  }
}
