import type { Move } from '../../../../../src/model/pookemon/full/Move.js';
import type { PowerName } from '../../../../../src/model/pookemon/full/powers/catalogue.js';
import type { EffectName } from '../../../../../src/model/pookemon/full/powers/effectCatalogue.js';
import type { PlayerDraft, PokemonDraft } from '../../../../../src/model/pookemon/full/Scenario.js';
import type { PowerStatus } from '../../../../../src/model/pookemon/powers/HeldPower.js';
import { endTurn, fire, scene } from '../scene.js';

/** Unless a test says otherwise: Feu, 200 health and an attack of 20, so that every matchup is neutral. */
export const card = (name: string, ...wishes: PokemonDraft[]): PokemonDraft =>
  wishes.reduce((draft, wish) => ({ ...draft, ...wish }), fire({ name }));

export const holding = (name: PowerName, status: PowerStatus = 'unspent'): PokemonDraft => ({
  power: { name, status, usesMade: 0 },
});

export const bearing = (...names: EffectName[]): PokemonDraft => ({
  effects: names.map((name) => ({ name })),
});

export const use = (user: number, target: string | null = null): Move => ({
  kind: 'use-power',
  user,
  target,
});
export const pick = (name: string | null): Move => ({ kind: 'pick', name });

type Team = PlayerDraft | PokemonDraft[];
const asPlayer = (team: Team): PlayerDraft => (Array.isArray(team) ? { field: team } : team);

/** Seat 0 starts turn 1. A list is a field, with nothing behind it. */
export function duel(mine: Team, theirs: Team = [card('Onix'), card('Abo')], seed = 1) {
  const table = scene(asPlayer(mine), asPlayer(theirs), {}, seed);
  const at = (seat: number, slot: number) =>
    seat === table.game.seatToAct() ? table.view().ally(slot) : table.view().enemy(slot);
  return {
    ...table,
    at,
    hand: (seat: number) => table.view(seat).hand.map(({ name }) => name),
    deck: (seat: number) => table.game.snapshot().players[seat]?.deck.map(({ name }) => name),
    discard: (seat: number) => table.side(seat).discard.map(({ name }) => name),
    refusal: (move: Move) => table.game.play(move)?.kind,

    /** Passes until this turn has started. */
    skipTo(turn: number) {
      while (table.view().turn < turn) table.play(endTurn);
    },

    /** Plays an attack, and returns the health that its target lost. */
    hit(attacker: number, target: number) {
      const victim = at(1 - table.game.seatToAct(), target);
      const before = victim.health;
      const seen = table.events.length;
      table.play({ kind: 'attack', attacker, target });
      const event = table.events.slice(seen).find((each) => each.kind === 'attacked');
      return before - (event?.healthLeft ?? NaN);
    },
  };
}
