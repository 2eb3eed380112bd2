import { expect } from '@jest/globals';
import { hearthstoneLauncher } from '../../../../src/app/hearthstone/hearthstoneLauncher.js';
import type { HearthstoneTypes } from '../../../../src/model/hearthstone/full/HearthstoneTypes.js';
import { CARD_NAMES, COMMON_CARDS, HERO_NAMES } from '../../../../src/model/hearthstone/names.js';
import { Status } from '../../../../src/model/hearthstone/players/Status.js';
import type { Target } from '../../../../src/model/hearthstone/Target.js';
import { describeGameContract } from '../../../support/gameContract.js';
import { attack, card, choose, endTurn, power } from './scene.js';

const TARGETS = [0, 1, 2].flatMap((seat) =>
  (['hero', -1, 0, 1, 0.5, 40] as const).map((slot): Target => ({ seat, slot })),
);

describeGameContract<HearthstoneTypes>('HearthStone', {
  launcher: hearthstoneLauncher,
  setups: [
    {},
    { settings: { heroes: ['mage', 'paladin'], turnLimit: 89 } },
    { settings: { heroes: ['warrior', 'warrior'], turnLimit: 30 } },
    { settings: { heroes: ['paladin', 'mage'], turnLimit: 89 }, rules: ['original'] },
    { settings: { heroes: ['paladin'], turnLimit: 89 }, rules: ['no-strike-back'] },
  ],

  tryMoves: () => [
    endTurn,
    ...HERO_NAMES.map(choose),
    ...[null, ...TARGETS].flatMap((aim) => [power(aim), ...CARD_NAMES.map((name) => card(name, aim))]),
    ...TARGETS.flatMap((target) => [-1, 0, 1, 40].map((attacker) => attack(attacker, target))),
  ],

  checkInvariants: ({ players, turn, activeSeat }) => {
    const isOver = players.every(({ status }) => status === Status.Finished);
    const statuses = players.map((_, seat) => (seat === activeSeat ? Status.Playing : Status.Waiting));
    expect({
      takeTurns: turn === 0 || isOver || players.every(({ status }, seat) => status === statuses[seat]),
      isHealthRight: players.every(
        ({ health, armour }) => (health > 0 || isOver) && health <= 30 && armour >= 0,
      ),
      isManaRight: players.every(({ mana, maxMana }) => mana >= 0 && mana <= maxMana && maxMana <= 10),
      areMinionsAlive: players.every(({ field }) => field.every(({ health }) => health > 0)),
    }).toEqual({ takeTurns: true, isHealthRight: true, isManaRight: true, areMinionsAlive: true });
  },

  changeSecrets: (snapshot, audience, random) => ({
    ...snapshot,
    players: snapshot.players.map((player, seat) =>
      seat === audience ? player : { ...player, hand: player.hand.map(() => random.pick(COMMON_CARDS)) },
    ),
    random: random.state(),
  }),

  checkEvent: (event, audience) => {
    if (event.kind === 'cards-seen') expect(event.seat).toBe(audience);
    if (event.kind === 'cards-drawn') expect(Object.keys(event)).toEqual(['kind', 'seat', 'count']);
  },
});
