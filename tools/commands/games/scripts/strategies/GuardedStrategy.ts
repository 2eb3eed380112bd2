import { inspect, types } from 'node:util';
import type { Decision, GameStrategy, Situation } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import { isContainer, isSameData } from '../../../../../src/model/core/plainData.js';
import { MAX_SEED, Random } from '../../../../../src/model/core/Random.js';
import type { Mistake, StrategyFault } from './StrategyFault.js';
import type { UserScript } from '../UserScript.js';
import { catchingLateErrors } from './catchingLateErrors.js';
import { ExitError } from './ExitError.js';
import { findStrategy, type OwnStrategy } from './findStrategy.js';
import type { Seal } from './Seal.js';
import { StrategyError } from './StrategyError.js';
import { secondsToDecide, type Timekeeper } from './Timekeeper.js';

/**
 * A student's strategy, for one seat of one game. It gives the game a legal move, or throws a `StrategyError`.
 * The file is run afresh and its `Math.random` is the decision's, so that a seed alone reproduces the game.
 */
export class GuardedStrategy implements GameStrategy<GameTypes> {
  /** An error that came after `decide` had returned. The next decision, if there is one, throws it. */
  public lateFault: StrategyFault | null = null;
  private strategy: OwnStrategy | null = null;
  private random = Random.fromSeed(0);

  public constructor(
    private readonly script: UserScript,
    private readonly timekeeper: Timekeeper,
    private readonly seal: Seal,
  ) {}

  public get name(): string {
    return this.script.path;
  }

  /** What is wrong with the file before any game, if anything. */
  public check(): Mistake | null {
    const outcome = this.guard(() => this.load(), { seatToAct: 0, turn: 0 });
    return 'decide' in outcome ? null : outcome;
  }

  public decide(situation: Situation<GameTypes>): Decision<GameTypes> {
    if (this.lateFault) throw new StrategyError(this.lateFault);
    const { view, random } = situation;
    this.random = random;
    const outcome = this.guard(() => this.ask(situation), view);
    if ('reason' in outcome) return outcome;
    throw new StrategyError({ seat: view.seatToAct, turn: view.turn, mistake: outcome });
  }

  private guard<Result>(task: () => Result, moment: Parameters<Timekeeper['time']>[1]): Result | Mistake {
    const attempt = (): Result | Mistake => {
      try {
        return task();
      } catch (thrown) {
        return this.mistakeOf(thrown);
      }
    };
    const { seatToAct: seat, turn } = moment;
    const noteLateError = (thrown: unknown): void => {
      this.lateFault ??= { seat, turn, mistake: this.mistakeOf(thrown) };
    };
    const outcome = catchingLateErrors(() => this.timekeeper.time(attempt, moment), noteLateError);
    return outcome ?? { kind: 'too-slow', seconds: secondsToDecide() };
  }

  private mistakeOf(thrown: unknown): Mistake {
    if (thrown instanceof ExitError) return { kind: 'exited', call: thrown.message };
    return { kind: 'threw', ...this.script.explain(thrown) };
  }

  private load(): OwnStrategy | Mistake {
    const fraction = (): number => this.random.between(0, MAX_SEED) / (MAX_SEED + 1);
    const loaded = this.strategy ?? findStrategy(this.script.run(fraction, this.timekeeper.console));
    if ('decide' in loaded) this.strategy = loaded;
    return loaded;
  }

  private ask(situation: Situation<GameTypes>): Decision<GameTypes> | Mistake {
    const strategy = this.load();
    if (!('decide' in strategy)) return strategy;
    const { moves } = situation;
    const sealed = this.seal.around(situation);
    const answer = strategy.decide(sealed);
    if (types.isPromise(answer)) answer.catch(() => undefined); // Or its failure would end the program.
    if (!isContainer(answer) || !('move' in answer)) return { kind: 'no-decision', returned: asText(answer) };

    const likely = moves[sealed.moves.findIndex((copy) => copy === answer.move)];
    const isChosen = (legal: unknown): boolean => isSameData(legal, answer.move);
    const move = likely && isChosen(likely) ? likely : moves.find(isChosen);
    if (move === undefined) return { kind: 'illegal-move', move: asText(answer.move) };
    const reason = answer.reason ?? '';
    return { move, reason: typeof reason === 'string' ? reason : asText(reason) };
  }
}

function asText(value: unknown): string {
  return inspect(value, { breakLength: Infinity, compact: true });
}
