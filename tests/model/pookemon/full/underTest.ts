import { expect } from '@jest/globals';
import { pookemonLauncher } from '../../../../src/app/pookemon/pookemonLauncher.js';
import type { Audience } from '../../../../src/model/core/Audience.js';
import type { Move } from '../../../../src/model/pookemon/full/Move.js';
import { Phase } from '../../../../src/model/pookemon/full/Phase.js';
import type { PookemonTypes } from '../../../../src/model/pookemon/full/PookemonTypes.js';
import type { PlayerSnapshot, Snapshot } from '../../../../src/model/pookemon/full/Snapshot.js';
import type { GameUnderTest } from '../../../support/gameContract.js';

const inPlay = ({ field, hand, deck }: PlayerSnapshot) => [
  ...field.filter((card) => card !== null),
  ...hand,
  ...deck,
];
const namesOf = (player: PlayerSnapshot) => [...inPlay(player), ...player.discard].map(({ name }) => name);

const cardsOf = ({ players }: Snapshot) =>
  players.flatMap((player) => [...inPlay(player), ...player.discard]);

/** Triche's user, once the cards to put back are chosen, knows what the deck holds but not its order. */
const seesDeck = (audience: Audience, { activeSeat, pending }: Snapshot) =>
  audience === activeSeat && pending?.answers.includes(null) === true;

const hiddenFrom = (audience: Audience, snapshot: Snapshot) =>
  snapshot.players.flatMap(({ hand, deck }, seat) => {
    if (seat !== audience) return [...hand, ...deck];
    return seesDeck(audience, snapshot) ? [] : deck;
  });

const slotsDue = ({ field }: PlayerSnapshot) =>
  field.some((card) => card?.effects?.some(({ name }) => name === 'territory')) ? 4 : 3;

function areEffectsRight({ players, turn }: Snapshot) {
  const fielded = players.flatMap(({ field }) => field.filter((card) => card !== null));
  const others = players.flatMap(({ hand, deck, discard }) => [...hand, ...deck, ...discard]);
  return (
    others.every(({ effects }) => effects === undefined) &&
    fielded
      .flatMap(({ effects = [] }) => effects)
      .every(
        ({ lastTurn = turn, against }) =>
          lastTurn >= turn && (against === undefined || fielded.some(({ name }) => name === against)),
      )
  );
}

/** What the shared suite needs to know of POOkemon. */
export const pookemonUnderTest: Required<Omit<GameUnderTest<PookemonTypes>, 'setups' | 'shortGame'>> = {
  launcher: pookemonLauncher,

  tryMoves: ({ players }, random) => {
    const slots = [-1, 0, 1, 2, 3, 4, 0.5];
    const names = ['Nobody', ...random.sample(players.flatMap(namesOf), 6)];
    const targets = [
      null,
      ...names,
      ...players.flatMap(({ field }) => field.flatMap((card) => card?.name ?? [])),
    ];
    return [
      { kind: 'end-turn' },
      ...names.map((name): Move => ({ kind: 'place', name })),
      ...[null, ...names].map((name): Move => ({ kind: 'pick', name })),
      ...slots.flatMap((user) => targets.map((target): Move => ({ kind: 'use-power', user, target }))),
      ...slots.flatMap((attacker) => slots.map((target): Move => ({ kind: 'attack', attacker, target }))),
    ];
  },

  checkInvariants: (snapshot, first) => {
    const { players } = snapshot;
    const powers = cardsOf(snapshot).flatMap(({ power }) => power?.name ?? []);
    const names = players.flatMap(namesOf);
    expect({
      isEachCardOnce: new Set(names).size === names.length,
      owners: players.map((player) => namesOf(player).sort().join()),
      areSizesRight: players.every(
        (player) => player.hand.length <= 5 && player.field.length === slotsDue(player),
      ),
      isHealthRight: players
        .flatMap(inPlay)
        .every(({ health, maxHealth }) => health > 0 && health <= maxHealth),
      areDiscardedOut: players.every(({ discard }) => discard.every(({ health }) => health === 0)),
      hasEachPowerOneHolder: new Set(powers).size === powers.length,
      areEffectsRight: areEffectsRight(snapshot),
      isPendingRight: (snapshot.pending !== undefined) === (snapshot.phase === Phase.Picking),
    }).toEqual({
      hasEachPowerOneHolder: true,
      areEffectsRight: true,
      isPendingRight: true,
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
      deck:
        seat === audience && seesDeck(audience, snapshot)
          ? random.shuffle(player.deck)
          : pool.splice(0, player.deck.length),
    }));
    return { ...snapshot, players, random: random.state() };
  },

  checkEvent: (event, audience, snapshot) => {
    const text = JSON.stringify(event);
    const leaked = hiddenFrom(audience, snapshot).find(({ name }) => text.includes(`"${name}"`));
    if (leaked) throw new Error(`${text} shows ${leaked.name} to ${String(audience)}`);
  },
};
