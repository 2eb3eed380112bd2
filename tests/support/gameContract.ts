import { describe, expect, test } from '@jest/globals';
import * as v from 'valibot';
import { GAME_FORMAT } from '../../src/storage/core/GameFormat.js';
import type { GameLauncher } from '../../src/app/core/GameLauncher.js';
import { type Audience, SPECTATOR } from '../../src/model/core/Audience.js';
import { GAME_FACTORY, type GameFactory } from '../../src/model/core/GameFactory.js';
import type { GameTypes } from '../../src/model/core/GameTypes.js';
import { itemAt } from '../../src/model/core/lists.js';
import { Match } from '../../src/model/core/Match.js';
import { firstDifference, isSameData } from '../../src/model/core/plainData.js';
import { Random } from '../../src/model/core/Random.js';
import type { Setup } from '../../src/model/core/Setup.js';
import type { TurnBasedGame } from '../../src/model/core/TurnBasedGame.js';
import { LANGUAGES } from '../../src/view/core/Language.js';
import { BOARD_PAINTER } from '../../src/view/core/play/BoardPainter.js';
import { NARRATOR } from '../../src/view/core/play/Narrator.js';
import { PROMPTER } from '../../src/view/core/play/Prompter.js';
import { width } from '../../src/view/core/text/layout.js';
import { loadGame } from './loadGame.js';
import { checkSeal } from './sealContract.js';

/** What a game tells the shared suite about itself. */
export interface GameUnderTest<G extends GameTypes> {
  launcher: GameLauncher;

  /** One game is played for each. What is left out is the launcher's default. */
  setups: readonly Partial<Setup<G>>[];

  /** Settings that shorten the games between strategies, of which there are many. */
  shortGame?: Partial<G['settings']>;

  /** Well-formed moves, legal or not, to try in this position. */
  tryMoves(snapshot: G['snapshot'], random: Random): G['move'][];

  /** Asserts what must hold after every move. */
  checkInvariants(snapshot: G['snapshot'], first: G['snapshot']): void;

  /** The same position, in which all that this audience may not know is different. A game with no secret gives neither this nor the next. */
  changeSecrets?: (snapshot: G['snapshot'], audience: Audience, random: Random) => G['snapshot'];

  /** Asserts that an event, which this audience was told just now, gives nothing hidden away. */
  checkEvent?: (event: G['event'], audience: Audience, snapshot: G['snapshot']) => void;
}

const MAX_MOVES = 20_000;

/** The costly checks are made on one position in so many. */
const SAMPLING = 12;

const throughJson = <Data>(data: Data) => JSON.parse(JSON.stringify(data)) as Data;

/** Plays a game with seeded random moves, and checks what the contract of a turn-based game promises. */
export function describeGameContract<G extends GameTypes>(title: string, subject: GameUnderTest<G>) {
  const { launcher, changeSecrets, checkEvent } = subject;

  /** Plays every setup to its end, and calls `visit` before the first move and after each `every` moves. */
  async function playAll(
    every: number,
    prepare: (game: TurnBasedGame<G>, setup: Setup<G>, random: Random) => () => void,
  ) {
    const games = (await loadGame(launcher)).get(GAME_FACTORY) as GameFactory<G>;
    for (const [index, wished] of subject.setups.entries()) {
      const usual = {
        seed: index + 1,
        seats: launcher.players.simulate.length,
        rules: launcher.defaultRules,
      };
      const setup: Setup<G> = { ...usual, settings: launcher.defaultSettings('simulate'), ...wished };
      const game = games.create(setup);
      const chance = Random.fromSeed(setup.seed, 1);
      const visit = prepare(game, setup, Random.fromSeed(setup.seed, 2));
      game.start();
      for (let moves = 0; game.result() === null; moves++) {
        if (moves === MAX_MOVES) throw new Error(`The game of seed ${setup.seed} does not end`);
        if (moves % every === 0) visit();
        const move = chance.pick(game.legalMoves());
        const refusal = game.play(move);
        if (refusal !== null)
          throw new Error(`${JSON.stringify(move)} is listed, but ${JSON.stringify(refusal)}`);
      }
      visit();
    }
  }

  const audiencesOf = ({ seats }: Setup<G>): Audience[] => [...Array(seats).keys(), SPECTATOR];

  describe(`${title} keeps the contract of a turn-based game`, () => {
    test('its own invariants hold after every move, and every game ends', () =>
      playAll(1, (game) => {
        const first = game.snapshot();
        return () => {
          subject.checkInvariants(game.snapshot(), first);
        };
      }));

    // With the settings of `play`, which may set fewer limits. An empty line plays one of these strategies' moves.
    test.each([[], ...launcher.variants.map((variant) => [variant])].map((rules) => ({ rules })))(
      'every pairing of its strategies ends, under the variants $rules',
      async ({ rules }) => {
        const loaded = await loadGame(launcher);
        const names = loaded.strategyNames;
        const pairings = names.flatMap((first, index) => names.slice(index).map((second) => [first, second]));
        const endless = pairings.filter((pairing, seed) => {
          const settings = { ...launcher.defaultSettings('play'), ...subject.shortGame };
          const game = loaded.get(GAME_FACTORY).create({ seed, seats: launcher.seats.min, rules, settings });
          const match = new Match(game, seed);
          game.start();
          for (let moves = 0; moves < MAX_MOVES && !match.isOver(); moves++)
            match.playWith(loaded.strategy(itemAt(pairing, game.seatToAct() % 2)));
          return !match.isOver();
        });
        expect(endless).toEqual([]);
      },
    );

    test('every legal move is accepted, and none is left at the end', () =>
      playAll(SAMPLING, (game) => () => {
        const moves = game.legalMoves();
        expect(moves.length > 0).toBe(game.result() === null);
        expect(moves.filter((move) => game.copy().play(move) !== null)).toEqual([]);
      }));

    test('any other move is refused, changes nothing and tells nothing', async () => {
      let refused = 0;
      await playAll(SAMPLING, (game, _, random) => {
        let events = 0;
        game.watch(SPECTATOR, { update: () => events++ });
        return () => {
          const before = game.snapshot();
          const eventsBefore = events;
          const legal = game.legalMoves();
          const illegal = subject
            .tryMoves(before, random)
            .filter((move) => !legal.some((other) => isSameData(move, other)));
          expect(illegal.filter((move) => game.play(move) === null)).toEqual([]);
          expect(firstDifference(game.snapshot(), before)).toBeNull();
          expect(events).toEqual(eventsBefore);
          refused += illegal.length;
        };
      });
      expect(refused).toBeGreaterThan(0);
    });

    test('a move of an unknown kind, which JavaScript allows, is refused', () =>
      playAll(SAMPLING, (game) => () => {
        const unknown: object = { kind: 'nonsense' };
        expect(game.copy().play(unknown)).not.toBeNull();
      }));

    if (checkEvent)
      test('no event gives a secret away', () =>
        playAll(1, (game, setup) => {
          const told: [G['event'], Audience][] = [];
          for (const audience of audiencesOf(setup))
            game.watch(audience, { update: (event) => told.push([event, audience]) });
          return () => {
            const snapshot = game.snapshot();
            for (const [event, audience] of told.splice(0)) checkEvent(event, audience, snapshot);
          };
        }));

    if (changeSecrets)
      test('neither the board nor any strategy depends on what is hidden', async () => {
        const loaded = await loadGame(launcher);
        const painter = loaded.get(BOARD_PAINTER);
        await playAll(SAMPLING, (game, setup, random) => () => {
          const cast = Array.from({ length: setup.seats }, (_, seat) => ({ name: `P${seat}`, isYou: false }));
          const audience = random.pick([game.seatToAct(), random.pick(audiencesOf(setup))]);
          const other = game.copy();
          other.restore(changeSecrets(game.snapshot(), audience, random));
          const [board, otherBoard] = [game, other].map((each) =>
            painter.paint(each.viewFor(audience), cast, 'full'),
          );
          expect(otherBoard).toEqual(board);
          if (audience !== game.seatToAct() || game.result() !== null) return;
          for (const strategy of loaded.strategyNames.map((name) => loaded.strategy(name))) {
            const [decision, otherDecision] = [game, other].map((each) =>
              strategy.decide({
                view: each.viewFor(audience),
                moves: each.legalMoves(),
                random: Random.fromSeed(7),
              }),
            );
            expect(otherDecision).toEqual(decision);
          }
        });
      });

    test("nothing that a user's strategy is handed can change the game", async () => {
      const loaded = await loadGame(launcher);
      let positions = 0;
      await playAll(SAMPLING, (game) => {
        let visits = 0;
        return () => {
          // The second position of each of the first games, or the first of a very short one.
          if (game.result() !== null || (visits++ !== 1 && positions > 0) || positions === 4) return;
          const situation = () => ({ view: game.viewFor(game.seatToAct()), moves: game.legalMoves() });
          checkSeal(loaded, situation, () => game.snapshot());
          positions++;
        };
      });
      expect(positions).toBeGreaterThan(0);
    });

    test('a snapshot survives its file format, and continues identically', async () => {
      const format = (await loadGame(launcher)).get(GAME_FORMAT);
      await playAll(5 * SAMPLING, (game, _, random) => () => {
        const original = game.copy();
        const restored = game.copy();
        const saved = v.parse(format.snapshot, throughJson(game.snapshot()));
        if (game.result() === null) restored.play(random.pick(game.legalMoves())); // So that there is something to undo.
        restored.restore(saved);
        restored.start();
        for (let step = 0; step < 30 && original.result() === null; step++) {
          const move = random.pick(original.legalMoves());
          original.play(move);
          expect(restored.play(v.parse(format.move, throughJson(move)))).toBeNull();
        }
        expect(firstDifference(restored.snapshot(), original.snapshot())).toBeNull();
      });
    });

    test.each(LANGUAGES)(
      'every board fits 80 columns, and everything has its words (%s)',
      async (language) => {
        const loaded = await loadGame(launcher, language);
        const painter = loaded.get(BOARD_PAINTER);
        const narrator = loaded.get(NARRATOR);
        const prompter = loaded.get(PROMPTER);
        await playAll(2 * SAMPLING, (game, setup) => {
          const cast = Array.from({ length: setup.seats }, (_, seat) => ({
            name: `Ordinateur ${seat + 1}`,
            isYou: false,
          }));
          const sentences: (string | null)[] = [];
          game.watch(0, { update: (event) => sentences.push(narrator.tell(event, cast, 0)) });
          return () => {
            const view = game.viewFor(game.seatToAct());
            const moves = game.legalMoves();
            const lines = [...painter.paint(view, cast, 'full'), ...painter.paint(view, cast, 'compact')];
            expect(lines.filter((line) => width(line) > 80)).toEqual([]);
            if (moves.length > 0) sentences.push(prompter.question(view, moves, 0));
            sentences.push(...moves.map((move) => prompter.describe(move, view)));
            expect([...lines, ...sentences.splice(0)].join('\n')).not.toMatch(/undefined|NaN|\[object/);
          };
        });
      },
    );
  });
}
