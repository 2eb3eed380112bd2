import { hearthstoneLauncher } from '../../../src/app/hearthstone/hearthstoneLauncher.js';
import { expect, test } from '@jest/globals';
import { drawnTransitions, playedTransitions } from './playedTransitions.js';

test("the transitions seen in play are those of a player's and a minion's state diagrams", async () => {
  const setup = { seed: 1, seats: 2, rules: [], settings: { heroes: ['paladin'], turnLimit: 0 } };
  const drawn = ['player', 'minion'].flatMap((whose) =>
    drawnTransitions(`hearthstone/states-${whose}-state`),
  );
  expect(await playedTransitions(hearthstoneLauncher, [setup], 'State')).toEqual(drawn.sort());
});
