import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { pookemonLauncher } from '../../../../src/app/pookemon/pookemonLauncher.js';
import { Tracer } from '../../../../src/controller/core/explain/Tracer.js';
import { GAME_FACTORY } from '../../../../src/model/core/GameFactory.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { Match } from '../../../../src/model/core/Match.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import { unspent } from '../../../../src/model/pookemon/full/Snapshot.js';
import { RandomPlayer } from '../../../../src/model/pookemon/full/strategies/RandomPlayer.js';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { loadGame } from '../../../support/loadGame.js';

const drawn = (diagram: string) =>
  (readFileSync(packagePath(`uml/pookemon/${diagram}.puml`), 'utf8').match(/^\w+ --> \w+/gm) ?? []).sort();

/** The changes of phase in these games. Each is played by its moves, or else to its end by `choose`. */
async function transitionsIn(games: [Partial<Setup<GameTypes>>, (match: Match<GameTypes>) => void][]) {
  const pookemon = await loadGame(pookemonLauncher, 'fr', true);
  const seen = new Set<string>();
  pookemon.get(Tracer).attach({
    update: (trace) => {
      if (trace.kind === 'transition')
        seen.add(`${trace.from} --> ${trace.to}`.replace(/Powered|Phase/g, ''));
    },
  });
  for (const [wished, play] of games) {
    const setup = { seed: 1, seats: 2, rules: ['phase1'], settings: { deckSize: 4 }, ...wished };
    const match = new Match(pookemon.get(GAME_FACTORY).create(setup), 1);
    match.game.start();
    play(match);
  }
  return [...seen].sort();
}

const fight = (match: Match<GameTypes>) => {
  while (!match.isOver()) match.playWith(new RandomPlayer());
};
const pass = (match: Match<GameTypes>) => {
  while (!match.isOver()) if (match.play({ kind: 'end-turn' }) !== null) match.playWith(new RandomPlayer());
};
const holding = (power: string) => ({
  scenario: { players: [{ field: [{ name: 'Mew', power: unspent(power) }] }, { field: [{ name: 'Onix' }] }] },
});

test('the transitions seen in Phase 1 are those of its state diagram', async () => {
  expect(
    await transitionsIn([
      [{}, fight],
      [{}, pass],
    ]),
  ).toEqual(drawn('states-turn-phase-phase1'));
});

test('the transitions seen with powers are those of the whole state diagram', async () => {
  const use = (match: Match<GameTypes>) => match.play({ kind: 'use-power', user: 0, target: 'Onix' });
  const seen = await transitionsIn([
    [{ rules: ['phase2'] }, fight],
    [holding('fear'), pass],
    [holding('fear'), use],
    [holding('kamikaze'), use],
    [{}, fight],
  ]);
  expect(seen).toEqual(drawn('states-turn-phase'));
});
