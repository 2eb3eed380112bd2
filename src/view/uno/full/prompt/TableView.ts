import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../../model/core/Audience.js';
import type { Seat } from '../../../../model/core/Seat.js';
import type { CardName } from '../../../../model/uno/cards/faces.js';
import type { UnoTypes } from '../../../../model/uno/full/UnoTypes.js';
import { GameScreen } from '../../../core/play/GameScreen.js';
import { type Terminal, TERMINAL } from '../../../core/Terminal.js';
import { wrap } from '../../../core/text/layout.js';
import { CardText } from '../board/CardText.js';
import { MOVE_MESSAGES, type MoveMessages } from './MoveMessages.js';

/** Puts a question to the whole table, on a screen that shows no hand. */
@injectable()
export class TableView {
  private refusal = '';

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(GameScreen) private readonly screen: GameScreen<UnoTypes>,
    @inject(CardText) private readonly text: CardText,
    @inject(MOVE_MESSAGES) private readonly messages: MoveMessages,
  ) {}

  public showJumpIn(card: CardName): void {
    this.show(this.messages.askTable(this.text.card(card)), this.messages.cannotJumpIn);
  }

  public showStacking(card: CardName, victim: Seat): void {
    this.show(this.messages.askStacking(this.text.card(card), victim + 1), this.messages.cannotStack);
  }

  public ask(): Promise<string | null> {
    return this.terminal.ask('> ');
  }

  public showRefusal(): void {
    this.terminal.print(wrap(this.refusal));
  }

  private show(question: string, refusal: string): void {
    this.refusal = refusal;
    this.screen.atKeyboard = SPECTATOR;
    this.terminal.clear();
    this.terminal.print(wrap(question));
  }
}
