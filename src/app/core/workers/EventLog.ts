import type { GameEvent } from '../../../model/core/GameEvent.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import { SPECTATOR } from '../../../model/core/Seat.js';

/** One game's lines in the file of `--events`: its seed, its events, its result. */
export class EventLog {
  private text = '';

  public constructor(
    private readonly number: number,
    seed: number,
    private readonly seats: number,
  ) {
    this.write({ seed });
  }

  /** No audience is told everything: it listens as a spectator, and at each seat for that seat's secrets. */
  public watch(game: ReadonlyGame<GameTypes>): void {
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
    for (let seat = 0; seat < this.seats; seat++) game.watch(seat, secrets);
  }

  public endWith(result: GameResult): string {
    this.write({ result });
    return this.text;
  }

  private write(line: object): void {
    this.text += `${JSON.stringify({ number: this.number, ...line })}\n`;
  }
}
