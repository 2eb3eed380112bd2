import * as v from 'valibot';
import { GAME_FACTORY, type GameFactory } from '../../src/model/core/GameFactory.js';
import type { GameTypes } from '../../src/model/core/GameTypes.js';
import { Random } from '../../src/model/core/Random.js';
import type { Setup } from '../../src/model/core/Setup.js';
import { GAME_FORMAT, type GameFormat } from '../../src/storage/core/GameFormat.js';
import type { TestedGame } from './loadGame.js';

const asFile = (data: unknown): unknown => JSON.parse(JSON.stringify(data));

/**
 * Plays a few moves from each drawn position that the format accepts, and throws if one of them, or a position
 * that follows, could not be read back from a save. Returns how many were accepted.
 */
export function playAnyScenario<G extends GameTypes>(
  loaded: TestedGame,
  anyPosition: (random: Random) => unknown,
  anyChoices: (random: Random) => Pick<Setup<G>, 'rules' | 'settings'>,
) {
  const format = loaded.get(GAME_FORMAT) as GameFormat<G>;
  const games = loaded.get(GAME_FACTORY) as GameFactory<G>;
  let accepted = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = Random.fromSeed(seed);
    const read = v.safeParse(format.scenario, asFile(anyPosition(random)));
    if (!read.success) continue;
    accepted++;
    const scenario = read.output;
    const setup = { seed, seats: format.seatCount(scenario), scenario, ...anyChoices(random) };
    const game = games.create(structuredClone(setup)); // As a worker gets it.
    v.parse(format.snapshot, asFile(game.snapshot()));
    game.start();
    for (let moves = 0; moves < 12; moves++) {
      v.parse(format.snapshot, asFile(game.snapshot()));
      if (game.result() !== null) break;
      game.play(v.parse(format.move, random.pick(game.legalMoves())));
    }
  }
  return accepted;
}
