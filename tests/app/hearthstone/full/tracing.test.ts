import { expect, test } from '@jest/globals';
import { hearthstoneLauncher } from '../../../../src/app/hearthstone/hearthstoneLauncher.js';
import { Tracer } from '../../../../src/controller/core/explain/Tracer.js';
import { GAME_FACTORY } from '../../../../src/model/core/GameFactory.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import type { Trace } from '../../../../src/view/core/explain/Trace.js';
import { card, endTurn, scene } from '../../../model/hearthstone/full/scene.js';
import { loadGame } from '../../../support/loadGame.js';

test('when its table is watched, the game plays as before', async () => {
  const plain = scene({ hand: ['wolfrider'] }, { hero: 'warrior' });
  const loaded = await loadGame(hearthstoneLauncher, 'fr', true);
  const traces: Trace<GameTypes>[] = [];
  loaded.get(Tracer).attach({ update: (trace) => traces.push(trace) });
  const setup = { seed: 1, seats: 2, rules: [], settings: hearthstoneLauncher.defaultSettings('play') };
  const traced = loaded.get(GAME_FACTORY).create({ ...setup, scenario: plain.game.snapshot() });
  for (const move of [card('wolfrider'), endTurn]) for (const game of [traced, plain.game]) game.play(move);

  expect(traced.snapshot()).toEqual(plain.game.snapshot());
  expect(traces.flatMap((trace) => (trace.kind === 'transition' ? `${trace.from} ${trace.to}` : []))).toEqual(
    ['SleepingState ReadyState', 'PlayingState WaitingState', 'WaitingState PlayingState'],
  );
  expect(traces).toContainEqual(
    expect.objectContaining({ event: 'minion-arrived', observers: ['AuraKeeper'] }),
  );
  const makersSeenBy = (seat: number) =>
    traces.filter((trace) => trace.kind === 'creation' && trace.product.isVisibleIn(traced.viewFor(seat)));
  expect([makersSeenBy(0), makersSeenBy(1)]).toMatchObject([[], [{ by: 'Warrior' }]]);
});
