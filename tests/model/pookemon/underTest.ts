import { expect } from '@jest/globals';
import { pookemonLauncher } from '../../../src/app/pookemon/pookemonLauncher.js';
import type { Audience } from '../../../src/model/core/Seat.js';
import type { Move } from '../../../src/model/pookemon/Move.js';
import type { PookemonTypes } from '../../../src/model/pookemon/PookemonTypes.js';
import type { PlayerSnapshot, Snapshot } from '../../../src/model/pookemon/Snapshot.js';
import type { GameUnderTest } from '../../support/gameContract.js';

const inPlay = ({ field, hand, deck }: PlayerSnapshot) => [
  ...field.filter((card) => card !== null),
  ...hand,
  ...deck,
];
const namesOf = (player: PlayerSnapshot) => [...inPlay(player), ...player.discard].map(({ name }) => name);

const hiddenFrom = (audience: Audience, { players }: Snapshot) =>
  players.flatMap(({ hand, deck }, seat) => (seat === audience ? deck : [...hand, ...deck]));

/** What the shared suite needs to know of POOkemon. */
export const pookemonUnderTest: Omit<GameUnderTest<PookemonTypes>, 'setups'> = {
  launcher: pookemonLauncher,

  tryMoves: ({ players }, random) => {
    const slots = [-1, 0, 1, 2, 3, 0.5];
    const names = ['Nobody', ...random.sample(players.flatMap(namesOf), 6)];
    return [
      { kind: 'end-turn' },
      ...names.map((name): Move => ({ kind: 'place', name })),
      ...slots.flatMap((attacker) => slots.map((target): Move => ({ kind: 'attack', attacker, target }))),
    ];
  },

  checkInvariants: ({ players }, first) => {
    const names = players.flatMap(namesOf);
    expect({
      isEachCardOnce: new Set(names).size === names.length,
      owners: players.map((player) => namesOf(player).sort().join()),
      areSizesRight: players.every(({ hand, field }) => hand.length <= 5 && field.length === 3),
      isHealthRight: players
        .flatMap(inPlay)
        .every(({ health, maxHealth }) => health > 0 && health <= maxHealth),
      areDiscardedOut: players.every(({ discard }) => discard.every(({ health }) => health === 0)),
    }).toEqual({
      isEachCardOnce: true,
      owners: first.players.map((player) => namesOf(player).sort().join()),
      areSizesRight: true,
      isHealthRight: true,
      areDiscardedOut: true,
    });
  },

  changeSecrets: (snapshot, audience, random) => {
    const pool = random
      .shuffle(hiddenFrom(audience, snapshot))
      .map((card) => ({ ...card, attack: 50 - card.attack }));
    const players = snapshot.players.map((player, seat) => ({
      ...player,
      hand: seat === audience ? player.hand : pool.splice(0, player.hand.length),
      deck: pool.splice(0, player.deck.length),
    }));
    return { ...snapshot, players, random: random.state() };
  },

  checkEvent: (event, audience, snapshot) => {
    const text = JSON.stringify(event);
    const leaked = hiddenFrom(audience, snapshot).find(({ name }) => text.includes(`"${name}"`));
    if (leaked) throw new Error(`${text} shows ${leaked.name} to ${String(audience)}`);
  },
};
