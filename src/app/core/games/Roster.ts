import { spelledName } from '../../../controller/core/words/spelling.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import { HUMAN } from '../../../view/core/play/Actor.js';
import type { Call } from '../cli/Call.js';
import { wrongCall } from '../cli/UserError.js';
import type { LoadedGame } from './LoadedGame.js';

const WORDS_FOR_HUMAN = [HUMAN, 'humain'];

/** Who can play a game: a human, or one of its strategies. */
export class Roster {
  public constructor(private readonly game: LoadedGame) {}

  /** Whether a player is the game's own, so that seating it loads no code. */
  public isBuiltIn(player: string): boolean {
    return player === HUMAN || this.game.strategyNames.includes(player);
  }

  /** The players of `--players`, or else the usual ones, the last of whom fills any further seats. */
  public read(call: Call, seats: number, usual: readonly string[]): string[] {
    const players = call.list('players')?.map((typed) => this.nameOf(typed, call));
    if (players === undefined) {
      return Array.from({ length: seats }, (_, seat) => itemAt(usual, Math.min(seat, usual.length - 1)));
    }
    const { min, max } = this.game.launcher.seats;
    if (players.length < min || players.length > max)
      throw wrongCall(call.messages.seatCount(players.length, min, max));
    if (players.length !== seats) throw wrongCall(call.messages.seatCount(players.length, seats, seats));
    return players;
  }

  /** By seat; `null` for a human. */
  public strategies(players: readonly string[]): Promise<(GameStrategy<GameTypes> | null)[]> {
    return Promise.resolve(players.map((player) => (player === HUMAN ? null : this.game.strategy(player))));
  }

  private nameOf(typed: string, call: Call): string {
    if (spelledName(typed, WORDS_FOR_HUMAN)) return HUMAN;
    return call.oneOf('player', typed, [HUMAN, ...this.game.strategyNames]);
  }
}
