import { test } from '@jest/globals';
import { Container } from 'inversify';
import { unoParts } from '../../../src/app/uno/unoParts.js';
import { GAME_FACTORY } from '../../../src/model/core/GameFactory.js';
import { type Machinery, MACHINERY } from '../../../src/model/core/Machinery.js';
import { Random } from '../../../src/model/core/Random.js';
import { Phase } from '../../../src/model/uno/Phase.js';
import { expectDrawnTransitions } from '../../tools/uml/drawnTransitions.js';

/** Any legal move, under rules that open every phase. */
function playGames(machinery: Machinery) {
  const container = new Container({ autobind: true });
  container.load(unoParts.module);
  container.bind(MACHINERY).toConstantValue(machinery);
  for (let seed = 1; seed <= 100; seed++) {
    const rules = ['stacking', 'jump-in', seed % 2 === 0 ? 'forced-play' : 'free-pass'];
    const game = container
      .get(GAME_FACTORY)
      .create({ seed, seats: 3, rules, settings: { targetScore: 100 } });
    const random = Random.fromSeed(seed, 1);
    game.start();
    // The later seeds are only there to turn up a Wild first.
    const isWorthPlaying =
      seed <= 4 || game.legalMoves().some((move) => 'kind' in move && move.kind === 'name-colour');
    while (isWorthPlaying && game.result() === null) game.play(random.pick(game.legalMoves()));
  }
}

test("the transitions seen in play are those of UNO's state diagram", () => {
  expectDrawnTransitions('uno/states-phase', Phase, playGames);
});
