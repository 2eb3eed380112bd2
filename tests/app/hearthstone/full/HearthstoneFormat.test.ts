import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { GAME_FORMAT } from '../../../../src/storage/core/GameFormat.js';
import { hearthstone } from '../../../model/hearthstone/full/scene.js';

const { scenario } = hearthstone.get(GAME_FORMAT);

test('names are read in either language, long or short, whatever their case and accents', () => {
  const players = [
    { hero: 'GUERRIER', hand: ['maitrise du blocage', 'Whirlwind'], field: ['yeti'] },
    { hand: 3 },
  ];
  expect(v.parse(scenario, { players })).toEqual({
    players: [
      { hero: 'warrior', hand: ['shield-block', 'whirlwind'], field: [{ name: 'chillwind-yeti' }] },
      { hand: 3 },
    ],
  });
});

test.each([
  [{ hero: 'mage', hand: ['Tourbillon'] }, {}, "Tourbillon n'est pas une carte du Mage"],
  [{ hand: ['Tourbillon', 'Consécration'] }, {}, 'plusieurs héros'],
  [{ hero: null }, {}, 'ne pas avoir de héros'],
  [{ mana: 5, maxMana: 2 }, {}, "c'est plus que maxMana"],
  [{ field: [{ name: 'Yéti', health: 6 }] }, {}, 'le maximum de ce serviteur (5)'],
  [{ health: 0 }, {}, 'un héros est à 0 PV'],
  [{ status: 'choosing', hand: 2 }, {}, 'ni carte ni serviteur'],
  [{ status: 'choosing' }, {}, 'ne peut pas avoir le statut choosing'],
  [{ status: 'finished' }, {}, 'ne peut pas avoir le statut finished'],
  [{ status: 'playing' }, { activeSeat: 1 }, "et l'autre le statut playing"],
  [{}, { turn: 0 }, 'au tour 0'],
])('%j with %j is refused: %s', (player, rest, cause) => {
  expect(() => v.parse(scenario, { ...rest, players: [player, {}] })).toThrow(cause);
});
