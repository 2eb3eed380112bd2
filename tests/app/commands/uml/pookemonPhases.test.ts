import { test } from '@jest/globals';
import { Container } from 'inversify';
import { pookemonParts } from '../../../../src/app/pookemon/pookemonParts.js';
import { GAME_FACTORY } from '../../../../src/model/core/GameFactory.js';
import { MACHINERY, type Machinery } from '../../../../src/model/core/Machinery.js';
import { Match } from '../../../../src/model/core/Match.js';
import { Phase } from '../../../../src/model/pookemon/Phase.js';
import { unspent } from '../../../../src/model/pookemon/powers/HeldPower.js';
import { RandomStrategy } from '../../../../src/model/pookemon/strategies/RandomStrategy.js';
import { expectDrawnTransitions } from './drawnTransitions.js';

/** One game that is fought out, and one in which both players always pass, until the stalemate. Then powers. */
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

  const use = (target: string) => ({ kind: 'use-power', user: 0, target });
  const scenes = {
    kamikaze: [use('Onix')],
    poisoning: [use('Onix'), { kind: 'end-turn' }],
    immunity: [use('Onix'), { kind: 'pick', name: 'Mew' }],
    fear: [{ kind: 'end-turn' }],
  };
  for (const [power, moves] of Object.entries(scenes)) {
    const players = [
      { field: [{ name: 'Mew', power: unspent(power) }] },
      { field: [{ name: 'Onix', health: 10 }] },
    ];
    const setup = { seed: 1, seats: 2, rules: ['phase2'], settings: {}, scenario: { players } };
    const game = container.get(GAME_FACTORY).create(setup);
    game.start();
    for (const move of moves) game.play(move);
  }
}

test("the transitions seen in play are those of POOkemon's state diagram", () => {
  expectDrawnTransitions('pookemon/states-phase', Phase, playGames);
});
