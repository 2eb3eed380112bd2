import { itemAt } from '../../../../../src/model/core/lists.js';
import { isPath } from '../../../cli/isPath.js';
import type { Forfeit } from '../reports/TournamentReport.js';
import type { Failure } from '../workers/Batch.js';
import type { Tally } from './Tally.js';

/** Each stall takes seconds. After so many, a strategy is out, or its tournament would take days. */
const MAX_STALLS = 10;

/** A failure in words, with the command that shows its game. */
export type Account = Readonly<{ cause: string; seed: number; watch: string }>;

type Charge = Omit<Forfeit, 'player' | 'games' | 'isOut'> & { games: number; stalls: number };

/** For `--forfeit`: a game that fails is lost by whoever is to blame, and the tournament goes on. */
export class Referee {
  private readonly records = new Map<string, Charge>();

  /** In the order of their first failures. */
  public get forfeits(): Forfeit[] {
    return [...this.records].map(([player, { games, cause, seed, watch }]) => {
      return { player, games, isOut: this.isOut(player), cause, seed, watch };
    });
  }

  public isOut(player: string): boolean {
    return (this.records.get(player)?.stalls ?? 0) >= MAX_STALLS;
  }

  /** For a file that cannot be loaded. */
  public exclude(player: string, cause: string): void {
    this.records.set(player, { cause, seed: null, watch: null, games: 0, stalls: MAX_STALLS });
  }

  /** A game that does not end is blamed on each file that plays it. Only a player's first failure is kept. */
  public judge(players: readonly string[], failure: Failure, account: Account, tally: Tally): void {
    const culprits = 'fault' in failure ? [itemAt(players, failure.fault.seat)] : players.filter(isPath);
    const isStall =
      !('fault' in failure) || ['too-slow', 'stopped-thread'].includes(failure.fault.mistake.kind);
    for (const player of new Set(culprits)) {
      const record = this.records.get(player) ?? { ...account, games: 0, stalls: 0 };
      this.records.set(player, { ...record, stalls: record.stalls + Number(isStall) });
    }
    this.award(players, culprits, 1, tally);
  }

  /** The games go to the other player, if there is one who is not to blame. */
  public award(players: readonly string[], culprits: readonly string[], games: number, tally: Tally): void {
    for (const [player, record] of this.records) if (culprits.includes(player)) record.games += games;
    const winner = players.findIndex((player) => !culprits.includes(player));
    tally.addForfeits(winner === -1 || culprits.length === 0 ? null : winner, games);
  }
}
