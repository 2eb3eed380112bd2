import { SPECTATOR } from '../../../../../src/model/core/Audience.js';
import type { GameEvent } from '../../../../../src/model/core/GameEvent.js';
import type { GameResult } from '../../../../../src/model/core/GameResult.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../../../src/model/core/ReadonlyGame.js';
import type { Setup } from '../../../../../src/model/core/Setup.js';

/** The lines of `--events` for some games: for each, its seed, its events and its result. */
export class EventLines {
  /** The games that have ended: one that a strategy broke off is left out. */
  public text = '';
  private current = '';

  public constructor(private number: number) {}

  /** No audience is told everything: it listens as a spectator, and at each seat for that seat's secrets. */
  public beforeStart(game: ReadonlyGame<GameTypes>, { seed, seats }: Setup<GameTypes>): void {
    this.write({ seed });
    game.watch(SPECTATOR, {
      update: (event) => {
        this.write({ event });
      },
    });
    const secrets = {
      update: (event: GameEvent): void => {
        if (event.onlyFor !== undefined) this.write({ event });
      },
    };
    for (let seat = 0; seat < seats; seat++) game.watch(seat, secrets);
  }

  public afterEnd(result: GameResult): void {
    this.write({ result });
    this.text += this.current;
    this.current = '';
    this.number++;
  }

  private write(line: object): void {
    this.current += `${JSON.stringify({ number: this.number, ...line })}\n`;
  }
}
