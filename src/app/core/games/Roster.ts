import { spelledName } from '../../../controller/core/words/spelling.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import { HUMAN } from '../../../view/core/play/Actor.js';
import type { Call } from '../cli/Call.js';
import { wrongCall } from '../cli/UserError.js';
import { isPath } from '../scripts/isPath.js';
import type { StrategyFiles } from '../strategies/StrategyFiles.js';
import type { LoadedGame } from './LoadedGame.js';

const WORDS_FOR_HUMAN = [HUMAN, 'humain'];

/** Who can play a game: a human, one of its strategies, or a student's strategy file. */
export class Roster {
  public constructor(
    private readonly game: LoadedGame,
    private readonly admits: 'anyone' | 'strategies' = 'anyone',
  ) {}

  /** Whether a player is the game's own, so that seating it loads no code. */
  public isBuiltIn(player: string): boolean {
    return player === HUMAN || this.game.strategyNames.includes(player);
  }

  /** The players of `--players`, however many. */
  public named(call: Call): string[] | undefined {
    return call.list('players')?.map((typed) => this.nameOf(typed, call));
  }

  /** The players of `--players`, or else the usual ones, the last of whom fills any further seats. */
  public read(call: Call, seats: number, usual: readonly string[]): string[] {
    const players = this.named(call);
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
  public async strategies(players: readonly string[]): Promise<(GameStrategy<GameTypes> | null)[]> {
    const strategies = [];
    for (const player of players) strategies.push(player === HUMAN ? null : await this.strategyOf(player));
    return strategies;
  }

  /** Imported on demand: a game without a strategy file must not wait for the compiler. */
  public async files(): Promise<StrategyFiles> {
    return this.game.get((await import('../strategies/StrategyFiles.js')).StrategyFiles);
  }

  private async strategyOf(player: string): Promise<GameStrategy<GameTypes>> {
    return this.isBuiltIn(player) ? this.game.strategy(player) : (await this.files()).load(player);
  }

  private nameOf(typed: string, call: Call): string {
    if (isPath(typed)) return typed;
    const { strategyNames } = this.game;
    const isHuman = spelledName(typed, WORDS_FOR_HUMAN) !== undefined;
    if (this.admits === 'anyone')
      return isHuman ? HUMAN : call.oneOf('player', typed, [HUMAN, ...strategyNames]);
    if (isHuman) throw wrongCall(call.messages.humanCannotSimulate);
    return call.oneOf('player', typed, strategyNames);
  }
}
