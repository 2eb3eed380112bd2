import { inject, injectable } from 'inversify';
import { LAUNCHER } from '../../../../src/app/core/GameLauncher.js';
import { Strategies } from '../../../../src/app/core/Strategies.js';
import { spelledName } from '../../../../src/controller/core/words/spelling.js';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { wrongCall } from '../../../../src/storage/core/UserError.js';
import { HUMAN } from '../../../../src/view/core/play/Cast.js';
import type { MatchHeading } from '../../../../src/view/core/play/PlayView.js';
import { viewWords } from '../play/viewOptions.js';
import type { AnyLauncher } from '../scripts/CompiledScript.js';
import { isPath } from '../../cli/isPath.js';
import { StrategyFiles } from '../scripts/strategies/StrategyFiles.js';
import type { Call } from '../../cli/Call.js';
import { shellLine } from '../../cli/shellLine.js';

const WORDS_FOR_HUMAN = [HUMAN, 'humain'];

/** A simulation admits no human. */
type Admitted = 'anyone' | 'strategies';

/** Who can play a game: a human, one of its strategies, or a student's strategy file. */
@injectable()
export class Roster {
  public constructor(
    @inject(LAUNCHER) private readonly launcher: AnyLauncher,
    @inject(Strategies) public readonly own: Strategies,
    @inject(StrategyFiles) public readonly files: StrategyFiles,
  ) {}

  /** Whether a player is the game's own, so that seating it loads no code. */
  public isBuiltIn(player: string): boolean {
    return player === HUMAN || this.own.names.includes(player);
  }

  /** The strategies of `--players`, however many. A folder stands for the files in it. */
  public entrants(call: Call): string[] | undefined {
    return call.list('players')?.flatMap((typed) => {
      const isOwn = !isPath(typed) && spelledName(typed, this.own.names) !== undefined;
      return (isOwn ? null : this.files.inFolder(typed)) ?? this.nameOf(typed, call, 'strategies');
    });
  }

  /** The players of `--players`, or else the usual ones, the last of whom fills any further seats. */
  public read(call: Call, seats: number, usual: readonly string[], admitted: Admitted = 'anyone'): string[] {
    const players = call.list('players')?.map((typed) => this.nameOf(typed, call, admitted));
    if (players === undefined) {
      return Array.from({ length: seats }, (_, seat) => itemAt(usual, Math.min(seat, usual.length - 1)));
    }
    const { min, max } = this.launcher.seats;
    if (players.length < min || players.length > max)
      throw wrongCall(call.messages.seatCount(players.length, min, max));
    if (players.length !== seats) throw wrongCall(call.messages.seatCount(players.length, seats, seats));
    return players;
  }

  /** By seat; `null` for a human. */
  public async strategies(players: readonly string[]): Promise<(GameStrategy<GameTypes> | null)[]> {
    const strategies = [];
    for (const player of players) {
      if (player === HUMAN) strategies.push(null);
      else strategies.push(this.isBuiltIn(player) ? this.own.named(player) : await this.files.load(player));
    }
    return strategies;
  }

  /** What `resume` and `replay` must be given to open a match again: a save never loads a user's code by itself. */
  public reopening(players: readonly string[], file?: string): MatchHeading['reopening'] {
    const { source } = this.launcher;
    const save = [...(file === undefined ? [] : [file]), ...(source ? ['--game', source.path] : [])];
    const ownPlayers = players.every((player) => this.isBuiltIn(player))
      ? []
      : ['--players', players.join(','), ...viewWords(this.launcher, players)];
    return { resume: shellLine([...save, ...ownPlayers]), replay: shellLine(save) };
  }

  private nameOf(typed: string, call: Call, admitted: Admitted): string {
    if (isPath(typed)) return typed;
    const isHuman = spelledName(typed, WORDS_FOR_HUMAN) !== undefined;
    if (admitted === 'anyone')
      return isHuman ? HUMAN : call.oneOf('player', typed, [HUMAN, ...this.own.names]);
    if (isHuman) throw wrongCall(call.messages.humanCannotSimulate);
    return call.oneOf('player', typed, this.own.names);
  }
}
