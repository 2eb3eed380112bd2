import { describe, expect, test } from '@jest/globals';
import * as v from 'valibot';
import { GAME_FORMAT } from '../../../src/storage/core/GameFormat.js';
import type { GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { PLAYOUT } from '../../../src/controller/core/playout/Playout.js';
import type { GameStrategy } from '../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../src/model/core/GameTypes.js';
import { firstDifference } from '../../../src/model/core/plainData.js';
import { Random } from '../../../src/model/core/Random.js';
import { Playback } from '../../../src/model/core/realtime/Playback.js';
import { ONLY_SEAT } from '../../../src/model/core/realtime/RealTimeGame.js';
import {
  REAL_TIME_GAME_FACTORY,
  type RealTimeGameFactory,
} from '../../../src/model/core/realtime/RealTimeGameFactory.js';
import { RealTimeMatch } from '../../../src/model/core/realtime/RealTimeMatch.js';
import { Recording } from '../../../src/model/core/realtime/Recording.js';
import type { Setup } from '../../../src/model/core/Setup.js';
import { LANGUAGES } from '../../../src/view/core/Language.js';
import { NARRATOR } from '../../../src/view/core/play/Narrator.js';
import { loadGame } from '../loadGame.js';
import { checkSeal } from '../sealContract.js';

/** What a real-time game tells the shared suite about itself. */
export interface RealTimeGameUnderTest<G extends GameTypes> {
  launcher: GameLauncher;

  /** One game is played for each, several times over: keep them short. What is left out is the default. */
  setups: readonly Partial<Setup<G>>[];

  /** Well-formed moves to try in this position. Some must be illegal. */
  tryMoves(snapshot: G['snapshot'], random: Random): G['move'][];

  /** Asserts what must hold after every tick. */
  checkInvariants(snapshot: G['snapshot'], first: G['snapshot']): void;
}

const MAX_SECONDS = 2 * 3600;

const throughJson = <Data>(data: Data) => JSON.parse(JSON.stringify(data)) as Data;

/** Plays a game with seeded random moves, and checks what the contract of a real-time game promises. */
export function describeRealTimeContract<G extends GameTypes>(
  title: string,
  subject: RealTimeGameUnderTest<G>,
) {
  const { launcher } = subject;
  const strategy: GameStrategy<G> = {
    decide: ({ moves, random }) => ({ move: random.pick(moves), reason: '' }),
  };

  /** Plays every setup to its end, and calls `visit` about every so many seconds of play, and at the end. */
  async function playAll(
    seconds: number,
    prepare: (match: Recording<G>, setup: Setup<G>, random: Random) => () => void,
  ) {
    const games = (await loadGame(launcher)).get(REAL_TIME_GAME_FACTORY) as RealTimeGameFactory<G>;
    for (const [index, wished] of subject.setups.entries()) {
      const usual = { seed: index + 1, seats: 1, rules: launcher.defaultRules };
      const setup: Setup<G> = { ...usual, settings: launcher.defaultSettings('simulate'), ...wished };
      const match = new Recording(games.create(setup), setup.seed, strategy);
      const visit = prepare(match, setup, Random.fromSeed(setup.seed, 2));
      const { ticksPerSecond } = match.game;
      for (let steps = 0; !match.isOver(); steps++) {
        if (steps > MAX_SECONDS * ticksPerSecond)
          throw new Error(`The game of seed ${setup.seed} does not end`);
        if (steps % (seconds * ticksPerSecond + 1) === 0) visit();
        match.step();
      }
      visit();
    }
  }

  describe(`${title} keeps the contract of a real-time game`, () => {
    test('its own invariants hold, its view tells the tick, and every game ends', () =>
      playAll(1, ({ game }) => {
        const first = game.snapshot();
        return () => {
          subject.checkInvariants(game.snapshot(), first);
          expect(game.viewFor(ONLY_SEAT).turn).toBe(game.ticks);
        };
      }));

    test('every choice is accepted; at the end there is none, and time stands still', () =>
      playAll(15, ({ game }) => () => {
        expect(game.choices().filter((move) => game.copy().play(move) !== null)).toEqual([]);
        if (game.result() === null) return;
        const last = game.snapshot();
        game.tick();
        expect(game.choices()).toEqual([]);
        expect(firstDifference(game.snapshot(), last)).toBeNull();
      }));

    test('a refused move changes nothing and tells nothing', async () => {
      let refused = 0;
      await playAll(10, ({ game }, _, random) => () => {
        const before = game.snapshot();
        for (const move of subject.tryMoves(before, random)) {
          const trial = game.copy();
          let events = 0;
          trial.watch(ONLY_SEAT, { update: () => events++ });
          if (trial.play(move) === null) continue;
          refused++;
          expect(firstDifference(trial.snapshot(), before)).toBeNull();
          expect(events).toBe(0);
        }
      });
      expect(refused).toBeGreaterThan(0);
    });

    test('a move of an unknown kind, which JavaScript can make, is refused', () =>
      playAll(10, ({ game }) => () => {
        expect(game.copy().play({ kind: 'teleport' })).not.toBeNull();
      }));

    test("nothing that a user's strategy is handed can change the game", async () => {
      const loaded = await loadGame(launcher);
      let positions = 0;
      await playAll(0, ({ game }) => {
        const due = [5, 45];
        return () => {
          if (game.ticks < (due[0] ?? Infinity) * game.ticksPerSecond || game.choices().length === 0) return;
          due.shift();
          checkSeal(
            loaded,
            () => ({ view: game.viewFor(ONLY_SEAT), moves: game.choices() }),
            () => game.snapshot(),
          );
          positions++;
        };
      });
      expect(positions).toBeGreaterThan(0);
    });

    test('a setup that is cloned to a worker gives the same game', async () => {
      const playout = (await loadGame(launcher)).get(PLAYOUT);
      await playAll(MAX_SECONDS, (match, setup) => () => {
        if (match.isOver())
          expect(playout.play(structuredClone(setup), [strategy])).toEqual(match.game.result());
      });
    });

    test('a snapshot survives its file format, and continues identically', async () => {
      const format = (await loadGame(launcher)).get(GAME_FORMAT);
      await playAll(7, ({ game }, { seed }) => {
        const restored = game.copy();
        const follower = new RealTimeMatch(restored, seed, strategy);
        return () => {
          while (restored.ticks < game.ticks && !follower.isOver()) follower.step();
          expect(firstDifference(restored.snapshot(), game.snapshot())).toBeNull();
          restored.restore(v.parse(format.snapshot, throughJson(game.snapshot())));
        };
      });
    });

    test('its record replays to the same end, which is also that of a simulation', async () => {
      const loaded = await loadGame(launcher);
      const format = loaded.get(GAME_FORMAT);
      await playAll(MAX_SECONDS, (match, setup) => () => {
        if (!match.isOver()) return;
        const record = throughJson(match.record());
        const moves = record.moves.map((each) => ({ ...each, move: v.parse(format.move, each.move) }));
        expect(new Playback(match.game.copy(), { ...record, moves }).finish()).toBeNull();
        expect(loaded.get(PLAYOUT).play(setup, [strategy])).toEqual(match.game.result());
      });
    });

    test.each(LANGUAGES)('every event has its words (%s)', async (language) => {
      const narrator = (await loadGame(launcher, language)).get(NARRATOR);
      const cast = [{ name: 'Ordinateur', isYou: false }];
      await playAll(MAX_SECONDS, ({ game }) => {
        const sentences: (string | null)[] = [];
        game.watch(ONLY_SEAT, { update: (event) => sentences.push(narrator.tell(event, cast, ONLY_SEAT)) });
        return () => {
          const result = game.result();
          if (result === null) return;
          expect(sentences.join('')).not.toBe('');
          sentences.push(narrator.conclude(result, cast));
          expect(sentences.join('\n')).not.toMatch(/undefined|NaN|\[object/);
        };
      });
    });
  });
}
