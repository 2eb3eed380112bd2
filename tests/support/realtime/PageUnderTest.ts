import type { Page } from 'playwright-core';

type Stage = 1 | 2;

/** A game in French, whose page shows a figure that only the player's moves change. */
export type PageUnderTest<Snapshot> = Readonly<{
  args(): string[];
  figures: Readonly<Record<Stage, number>>;
  figureOf(snapshot: Snapshot): number;

  /** From a new page to stage 1, or from there to stage 2. */
  playTo(page: Page, stage: Stage): Promise<void>;
  figureOn(page: Page): Promise<number>;
  isPaused(page: Page): Promise<void>;

  /** Uses whatever comes before the first tick. */
  browse(page: Page): Promise<void>;
}>;
