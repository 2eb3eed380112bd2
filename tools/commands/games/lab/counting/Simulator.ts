import { inject, injectable } from 'inversify';
import type { GameStrategy } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import type { Setup } from '../../../../../src/model/core/Setup.js';
import { gameSeed } from './gameSeed.js';
import type { EventLines } from './EventLines.js';
import { PLAYOUT, type Playout } from '../../../../../src/controller/core/playout/Playout.js';
import { Tally } from './Tally.js';

/** Some consecutive games of a simulation. `first` counts from 0. */
export type Series<G extends GameTypes> = Readonly<{ setup: Setup<G>; first: number; count: number }>;

/** Plays many games between strategies, one after another, and counts. */
@injectable()
export class Simulator<G extends GameTypes> {
  public constructor(@inject(PLAYOUT) private readonly playout: Playout<G>) {}

  /** A whole simulation, in one go. */
  public run(setup: Setup<G>, strategies: readonly GameStrategy<G>[], count: number): Tally {
    const tally = new Tally(strategies.length);
    this.play({ setup, first: 0, count }, () => strategies, tally);
    return tally;
  }

  /** If a strategy throws, the tally holds the games before that one. */
  public play(
    series: Series<G>,
    strategiesFor: (seed: number) => readonly GameStrategy<G>[],
    tally: Tally,
    lines?: EventLines,
  ): void {
    for (let index = series.first; index < series.first + series.count; index++) {
      const setup = { ...series.setup, seed: gameSeed(series.setup.seed, index) };
      const result = this.playout.play(setup, strategiesFor(setup.seed), (game) =>
        lines?.beforeStart(game, setup),
      );
      tally.add(result, setup.seed);
      lines?.afterEnd(result);
    }
  }
}
