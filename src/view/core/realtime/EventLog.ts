import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { ONLY_SEAT } from '../../../model/core/realtime/RealTimeGame.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { explanation } from '../explain/explanation.js';
import type { Cast } from '../play/Cast.js';
import { type Narrator, NARRATOR } from '../play/Narrator.js';
import { PLAY_MESSAGES, type PlayMessages } from '../play/PlayMessages.js';
import { type Terminal, TERMINAL } from '../Terminal.js';
import { hang } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { Commentary } from './Commentary.js';
import type { LogView, TimedGame } from './LogView.js';

/** 83.4 seconds are "01:23". */
function clockTime(seconds: number): string {
  const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/**
 * @pattern Observer ConcreteObserver
 * Prints a line for each event of a real-time game, with the time at which it happened.
 */
@injectable()
export class EventLog<G extends GameTypes> implements LogView<G>, Observer<G['event']> {
  private readonly cast: Cast;
  private now: () => number = () => 0;

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(NARRATOR) private readonly narrator: Narrator<G>,
    @inject(Commentary) private readonly commentary: Commentary,
    @inject(PLAY_MESSAGES) messages: PlayMessages,
  ) {
    this.cast = [{ name: messages.computer, isYou: false }];
  }

  public get isLive(): boolean {
    return this.terminal.isInteractive;
  }

  public open(game: TimedGame<G>): void {
    this.now = () => game.ticks / game.ticksPerSecond;
    game.watch(ONLY_SEAT, this);
    this.commentary.attach({
      update: ({ pattern, text }) => {
        this.terminal.print(explanation(pattern, text));
      },
    });
  }

  public update(event: G['event']): void {
    const sentence = this.narrator.tell(event, this.cast, ONLY_SEAT);
    if (sentence !== null) this.terminal.print(hang(`${paint('dim', clockTime(this.now()))}  `, sentence));
  }

  public async wait(milliseconds: number): Promise<boolean> {
    await this.terminal.pause(milliseconds);
    return !this.terminal.isInterrupted;
  }
}
