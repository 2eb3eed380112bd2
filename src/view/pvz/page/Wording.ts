import { inject, injectable } from 'inversify';
import { LANGUAGE, type Language } from '../../core/Language.js';
import { REAL_TIME_MESSAGES, type RealTimeMessages } from '../../core/realtime/RealTimeMessages.js';
import { MOVE_MESSAGES, type MoveMessages } from '../moves/MoveMessages.js';
import { NAME_MESSAGES, type NameMessages } from '../names/NameMessages.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../screen/ScreenMessages.js';

/** The catalogues that the panels read, in the page's language. */
@injectable()
export class Wording {
  public readonly screen: ScreenMessages;
  public readonly names: NameMessages;
  public readonly moves: MoveMessages;
  public readonly realTime: RealTimeMessages;

  public constructor(@inject(LANGUAGE) language: Language) {
    this.screen = SCREEN_MESSAGES[language];
    this.names = NAME_MESSAGES[language];
    this.moves = MOVE_MESSAGES[language];
    this.realTime = REAL_TIME_MESSAGES[language];
  }
}
