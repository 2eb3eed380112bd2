import { inject, injectable } from 'inversify';
import { MOVE_MESSAGES, type MoveMessages } from '../moves/MoveMessages.js';
import { NAME_MESSAGES, type NameMessages } from '../names/NameMessages.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../screen/ScreenMessages.js';

/** The catalogues that the panels read, in the page's language. */
@injectable()
export class Wording {
  public constructor(
    @inject(SCREEN_MESSAGES) public readonly screen: ScreenMessages,
    @inject(NAME_MESSAGES) public readonly names: NameMessages,
    @inject(MOVE_MESSAGES) public readonly moves: MoveMessages,
  ) {}
}
