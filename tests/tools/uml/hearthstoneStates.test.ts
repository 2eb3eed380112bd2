import { test } from '@jest/globals';
import { Container } from 'inversify';
import { hearthstoneParts } from '../../../src/app/hearthstone/hearthstoneParts.js';
import { GAME_FACTORY } from '../../../src/model/core/GameFactory.js';
import { MACHINERY, type Machinery } from '../../../src/model/core/Machinery.js';
import { Match } from '../../../src/model/core/Match.js';
import { Readiness } from '../../../src/model/hearthstone/Readiness.js';
import { Status } from '../../../src/model/hearthstone/Status.js';
import { RandomStrategy } from '../../../src/model/hearthstone/strategies/RandomStrategy.js';
import { expectDrawnTransitions } from './drawnTransitions.js';

/** One game that is fought out, and one that the turn limit stops. */
function playGames(machinery: Machinery) {
  const container = new Container({ autobind: true });
  container.load(hearthstoneParts.module);
  container.bind(MACHINERY).toConstantValue(machinery);
  for (const turnLimit of [0, 4]) {
    const setup = { seed: 1, seats: 2, rules: [], settings: { heroes: ['paladin'], turnLimit } };
    const match = new Match(container.get(GAME_FACTORY).create(setup), setup.seed);
    match.game.start();
    while (!match.isOver()) match.playWith(container.get(RandomStrategy));
  }
}

test("the transitions seen in play are those of a player's state diagram", () => {
  expectDrawnTransitions('hearthstone/states-status', Status, playGames);
});

test("the transitions seen in play are those of a minion's state diagram", () => {
  expectDrawnTransitions('hearthstone/states-readiness', Readiness, playGames);
});
