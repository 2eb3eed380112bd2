import { unoLauncher } from '../../../../src/app/uno/unoLauncher.js';
import { SPECTATOR } from '../../../../src/model/core/Audience.js';
import { GAME_FACTORY, type GameFactory } from '../../../../src/model/core/GameFactory.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import { Colour } from '../../../../src/model/uno/cards/Colour.js';
import type { CardName } from '../../../../src/model/uno/cards/faces.js';
import type { Move, PlayMove } from '../../../../src/model/uno/full/Move.js';
import type { Variant } from '../../../../src/model/uno/full/variants/Variant.js';
import { type Scenario, unknownCards } from '../../../../src/model/uno/full/Scenario.js';
import type { UnoEvent } from '../../../../src/model/uno/full/UnoEvent.js';
import type { UnoSettings } from '../../../../src/model/uno/full/UnoSettings.js';
import type { UnoTypes } from '../../../../src/model/uno/full/UnoTypes.js';
import { loadGame } from '../../../support/loadGame.js';

export const uno = await loadGame(unoLauncher);
export const games = uno.get(GAME_FACTORY) as GameFactory<UnoTypes>;
export const usualSettings = unoLauncher.defaultSettings('play') as UnoSettings;

/** A started game, with the events that a spectator has seen. */
export function newGame(setup: Partial<Setup<UnoTypes>> = {}) {
  const game = games.create({ seed: 1, seats: 3, rules: [], settings: usualSettings, ...setup });
  const events: UnoEvent[] = [];
  game.watch(SPECTATOR, { update: (event) => events.push(event) });
  game.start();
  return {
    game,
    events,
    hand: (seat: number) => game.snapshot().players[seat]?.hand,
    sizes: () => game.snapshot().players.map(({ hand }) => hand.length),
    top: () => game.viewFor(SPECTATOR).top.name,

    /** Who must act, and in which phase. */
    moment: () => [game.seatToAct(), game.snapshot().phase],

    /** Plays moves that must be legal. */
    play(...moves: Move[]) {
      for (const move of moves) {
        const refusal = game.play(move);
        if (refusal !== null)
          throw new Error(`${JSON.stringify(move)} is refused: ${JSON.stringify(refusal)}`);
      }
    },
  };
}

export type Extras = Partial<Scenario> & { rules?: Variant[]; seed?: number };

/** A game in which seat 0 is to play on `top`. A hand is its cards ("red 5, wild"), or their number. */
export function scene(
  top: CardName,
  hands: (string | number)[],
  { rules = [], seed = 1, ...rest }: Extras = {},
) {
  const players = hands.map((hand) => ({
    hand: typeof hand === 'number' ? unknownCards(hand) : (hand.split(', ') as CardName[]),
  }));
  return newGame({ seed, rules, scenario: { discardPile: [top], players, ...rest } });
}

export const A = 0;
export const B = 1;
export const C = 2;
export const D = 3;

export function card(name: CardName, choices: Partial<PlayMove> = {}): Move {
  return { kind: 'play', card: name, colour: null, target: null, callsUno: false, ...choices };
}

export const GREEN = { colour: Colour.Green };
export const UNO = { callsUno: true };
export const draw: Move = { kind: 'draw' };
export const pass: Move = { kind: 'pass' };
export const catchOut: Move = { kind: 'catch' };
export const challenge: Move = { kind: 'challenge' };
