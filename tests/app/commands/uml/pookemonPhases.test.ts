import { test } from '@jest/globals';
import { Container } from 'inversify';
import { pookemonParts } from '../../../../src/app/pookemon/pookemonParts.js';
import { GAME_FACTORY } from '../../../../src/model/core/GameFactory.js';
import { MACHINERY, type Machinery } from '../../../../src/model/core/Machinery.js';
import { Match } from '../../../../src/model/core/Match.js';
import { Phase } from '../../../../src/model/pookemon/Phase.js';
import { RandomStrategy } from '../../../../src/model/pookemon/strategies/RandomStrategy.js';
import { expectDrawnTransitions } from './drawnTransitions.js';

/** One game that is fought out, and one in which both players always pass, until the stalemate. */
function playGames(machinery: Machinery) {
  const container = new Container({ autobind: true });
  container.load(pookemonParts.module);
  container.bind(MACHINERY).toConstantValue(machinery);
  for (const isFought of [true, false]) {
    const setup = { seed: 1, seats: 2, rules: ['phase1'], settings: { deckSize: 20 } };
    const match = new Match(container.get(GAME_FACTORY).create(setup), setup.seed);
    match.game.start();
    while (!match.isOver()) {
      const canPass = !isFought && match.play({ kind: 'end-turn' }) === null;
      if (!canPass) match.playWith(container.get(RandomStrategy));
    }
  }
}

test("the transitions seen in play are those of POOkemon's state diagram", () => {
  expectDrawnTransitions('pookemon/states-phase', Phase, playGames);
});
