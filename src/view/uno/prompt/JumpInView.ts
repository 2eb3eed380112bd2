import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../model/core/Audience.js';
import type { CardName } from '../../../model/uno/cards/faces.js';
import type { UnoTypes } from '../../../model/uno/UnoTypes.js';
import { GameScreen } from '../../core/play/GameScreen.js';
import { type Terminal, TERMINAL } from '../../core/Terminal.js';
import { wrap } from '../../core/text/layout.js';
import { CardText } from '../board/CardText.js';
import { MOVE_MESSAGES, type MoveMessages } from './MoveMessages.js';

/** Asks the whole table who jumps in, on a screen that shows no hand. */
@injectable()
export class JumpInView {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(GameScreen) private readonly screen: GameScreen<UnoTypes>,
    @inject(CardText) private readonly text: CardText,
    @inject(MOVE_MESSAGES) private readonly messages: MoveMessages,
  ) {}

  public showCard(card: CardName): void {
    this.screen.atKeyboard = SPECTATOR;
    this.terminal.clear();
    this.terminal.print(wrap(this.messages.askTable(this.text.card(card))));
  }

  public ask(): Promise<string | null> {
    return this.terminal.ask('> ');
  }

  public showRefusal(): void {
    this.terminal.print(wrap(this.messages.cannotJumpIn));
  }
}
