import { pookemonLauncher } from '../../../../src/app/pookemon/pookemonLauncher.js';
import { SPECTATOR } from '../../../../src/model/core/Audience.js';
import { GAME_FACTORY, type GameFactory } from '../../../../src/model/core/GameFactory.js';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import { Affinity } from '../../../../src/model/pookemon/full/Affinity.js';
import type { Move } from '../../../../src/model/pookemon/full/Move.js';
import type { PookemonEvent } from '../../../../src/model/pookemon/full/PookemonEvent.js';
import type { PookemonSettings } from '../../../../src/model/pookemon/full/PookemonSettings.js';
import type { PookemonTypes } from '../../../../src/model/pookemon/full/PookemonTypes.js';
import type { PlayerDraft, PokemonDraft, Scenario } from '../../../../src/model/pookemon/full/Scenario.js';
import { loadGame } from '../../../support/loadGame.js';

export const pookemon = await loadGame(pookemonLauncher);
export const strategy = (name: string) => pookemon.strategy(name) as GameStrategy<PookemonTypes>;
const games = pookemon.get(GAME_FACTORY) as GameFactory<PookemonTypes>;
const usualSettings = pookemonLauncher.defaultSettings('play') as PookemonSettings;

/** A started game, with the events that a spectator has seen. */
export function newGame(
  seed: number,
  settings: Partial<PookemonSettings> = {},
  setup: Partial<Setup<PookemonTypes>> = {},
) {
  const game = games.create({
    seed,
    seats: 2,
    rules: ['phase1'],
    settings: { ...usualSettings, ...settings },
    ...setup,
  });
  const events: PookemonEvent[] = [];
  game.watch(SPECTATOR, { update: (event) => events.push(event) });
  game.start();
  return {
    game,
    events,
    view: (seat = 0) => game.viewFor(seat),
    side: (seat: number) => game.viewFor(SPECTATOR).side(seat),
    field: (seat: number) =>
      game
        .viewFor(SPECTATOR)
        .side(seat)
        .field.map((pokemon) => pokemon?.name ?? null),
    health: (seat: number) =>
      game
        .viewFor(SPECTATOR)
        .side(seat)
        .field.map((pokemon) => pokemon?.health ?? null),

    /** Plays moves that must be legal. */
    play: (...moves: Move[]) => {
      for (const move of moves) {
        const refusal = game.play(move);
        if (refusal !== null)
          throw new Error(`${JSON.stringify(move)} is refused: ${JSON.stringify(refusal)}`);
      }
    },
  };
}

/** A game in which seat 0 starts its turn against seat 1. */
export function scene(mine: PlayerDraft, theirs: PlayerDraft, rest: Partial<Scenario> = {}, seed = 1) {
  return newGame(seed, {}, { scenario: { ...rest, players: [mine, theirs] } });
}

/** Unless a test says otherwise: 200 health and an attack of 20. */
const of =
  (affinity: Affinity) =>
  (draft: PokemonDraft = {}): PokemonDraft => ({ affinity, attack: 20, maxHealth: 200, ...draft });

export const earth = of(Affinity.Earth);
export const water = of(Affinity.Water);
export const fire = of(Affinity.Fire);
export const air = of(Affinity.Air);

export const attack = (attacker: number, target: number): Move => ({ kind: 'attack', attacker, target });
export const place = (name: string): Move => ({ kind: 'place', name });
export const endTurn: Move = { kind: 'end-turn' };
