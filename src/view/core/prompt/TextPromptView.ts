import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../model/core/Audience.js';
import type { Decision } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { UndoOutcome } from '../../../model/core/RecordedMatch.js';
import { GameScreen } from '../play/GameScreen.js';
import { type Manual, MANUAL, type Topic } from '../play/Manual.js';
import { type Prompter, PROMPTER, wordReason } from '../play/Prompter.js';
import type { SaveReport } from '../play/SaveReport.js';
import { type Terminal, TERMINAL } from '../Terminal.js';
import { glossary, hang, wrap } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { printable } from '../text/printable.js';
import { tell } from '../text/tell.js';
import type { InfoPage } from './InfoPage.js';
import type { Misreading } from './Misreading.js';
import { PROMPT_MESSAGES, type PromptMessages } from './PromptMessages.js';
import type { PromptView, Question } from './PromptView.js';

/**
 * @pattern MVC View
 * Asks a human for a move in the terminal, and answers their commands.
 */
@injectable()
export class TextPromptView<G extends GameTypes> implements PromptView<G> {
  /** What the line above the prompt asks. It is not repeated after a short answer, to keep the news in view. */
  private questionInView: string | null = null;

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(GameScreen) private readonly screen: GameScreen<G>,
    @inject(PROMPTER) private readonly prompter: Prompter<G>,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(PROMPT_MESSAGES) private readonly messages: PromptMessages,
  ) {}

  public async showBoard(view: G['view']): Promise<void> {
    const isShared = this.screen.commonAudience === SPECTATOR;
    if (isShared && view.audience !== this.screen.atKeyboard) await this.handOver(view);
    if (!this.terminal.isInterrupted) this.screen.show(view);
    this.screen.markNews();
    this.questionInView = null;
  }

  public ask({ view, moves, partsGiven, suggestion }: Question<G>): Promise<string | null> {
    const question = this.prompter.question(view, moves, partsGiven);
    if (this.questionInView === null) this.terminal.print([paint('dim', this.messages.commandsReminder)]);
    if (this.questionInView !== question) this.terminal.print(wrap(question));
    this.questionInView = question;
    return this.terminal.ask(
      `${paint('dim', this.messages.suggestion(this.prompter.describe(suggestion, view)))} > `,
    );
  }

  public showMisreading(misreading: Misreading): void {
    this.complain(tell(this.messages.misreadings, misreading, undefined));
  }

  public showRefusal(refusal: G['refusal']): void {
    this.complain(this.prompter.explainRefusal(refusal));
  }

  public showAdvice({ move, reason }: Decision<G>, view: G['view']): void {
    const why = wordReason(reason, this.prompter);
    this.terminal.print(wrap(this.messages.advice(this.prompter.describe(move, view), why)));
  }

  public showCopy(report: SaveReport): void {
    if (report.kind === 'failed') this.complain(report.problem);
    else this.terminal.print([this.messages.copyKept(printable(report.path))]);
  }

  public showUndo(outcome: UndoOutcome, { audience }: G['view']): void {
    if (outcome === 'undone') {
      this.screen.takeBackNews(audience);
      this.screen.note(this.messages.undo[outcome], [audience]);
    } else {
      this.complain(this.messages.undo[outcome]);
    }
  }

  public topics(): Topic[] {
    return this.manual.topics();
  }

  public showTopic(topic: Topic): void {
    this.terminal.print(topic.lines);
  }

  public showHelp(view: G['view']): Promise<void> {
    const commands = glossary([...this.manual.moves, ...this.messages.commands]);
    const { helpTitle, howToName } = this.messages;
    return this.showPage([paint('bold', helpTitle), ...commands, '', ...wrap(howToName)], view);
  }

  public showRules(rules: readonly string[], view: G['view']): Promise<void> {
    return this.showPage(this.manual.rules(rules), view);
  }

  public showInfo(page: InfoPage<G>, view: G['view']): Promise<void> {
    return this.showPage(page.lines(view, this.screen.cast), view);
  }

  /** Hides the last player's hand until the next one is at the keyboard. */
  private async handOver(view: G['view']): Promise<void> {
    this.screen.atKeyboard = view.audience;
    this.terminal.clear();
    this.terminal.print([paint('bold', this.messages.handOver(this.screen.actor(view.seatToAct).name))]);
    if (this.terminal.isInteractive) await this.terminal.ask(this.messages.pressEnter);
  }

  /** In a terminal a page takes the board's place until Enter, which must not play a move. */
  private async showPage(lines: readonly string[], view: G['view']): Promise<void> {
    this.terminal.clear();
    this.terminal.print([...lines, '']);
    this.questionInView = null;
    if (!this.terminal.isInteractive) return;
    await this.terminal.ask(this.messages.pressEnter);
    if (!this.terminal.isInterrupted) this.screen.show(view);
  }

  private complain(sentence: string): void {
    this.terminal.print(hang('✗ ', sentence).map((line) => paint('red', line)));
  }
}
