import { expect } from '@jest/globals';
import { inspect } from 'node:util';
import type { Situation } from '../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../src/model/core/GameTypes.js';
import { Random } from '../../src/model/core/Random.js';
import { Seal } from '../../tools/commands/games/scripts/strategies/Seal.js';
import type { TestedGame } from './loadGame.js';
import { tamperWith } from './tamper.js';

const SEED = 123456789;

/**
 * Hands a situation over as a user's strategy gets it. Every supplied strategy decides the same through it; then
 * all that it leads to is called and written to, and `position` must not have changed.
 */
export function checkSeal(
  loaded: TestedGame,
  look: () => Omit<Situation<GameTypes>, 'random'>,
  position: () => unknown,
) {
  const bare = () => ({ ...look(), random: Random.fromSeed(SEED, 1) });
  const sealed = () => loaded.get(Seal).around(bare());
  const strategies = loaded.strategyNames.map((name) => loaded.strategy(name));
  const decisions = (situation: typeof bare) => strategies.map((strategy) => strategy.decide(situation()));
  const state = () => JSON.stringify([position(), look().moves, decisions(bare)]);
  const before = state();
  expect(JSON.stringify(decisions(sealed))).toBe(JSON.stringify(decisions(bare)));
  expect(inspect(sealed(), { depth: 3, showHidden: true })).not.toContain(String(SEED));

  const tile = { row: 1, column: 1, seat: 0, slot: 0 };
  const meddler = (handed: unknown) => tamperWith(handed, [[1]], 1) > 0;
  const args = [[0], [1, 1], [Random.fromSeed(2)], [tile, 'left'], [meddler], look().moves.slice(0, 1)];
  tamperWith({ ...sealed(), random: null }, args); // The random is that decision's alone.
  expect(state()).toBe(before);
}
