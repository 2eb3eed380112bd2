import { expect, test } from '@jest/globals';
import { ContainerModule } from 'inversify';
import { powersModule } from '../../../../src/app/pookemon/steps/powersModule.js';
import { Chance } from '../../../../src/model/core/Chance.js';
import { FIRST_POWERS } from '../../../../src/model/pookemon/powers/first/firstPowers.js';
import { OTHER_POWERS } from '../../../../src/model/pookemon/powers/others/otherPowers.js';
import { FIRST_POWER_WORDS } from '../../../../src/view/pookemon/powers/firstPowerWords.js';
import { OTHER_POWER_WORDS } from '../../../../src/view/pookemon/powers/otherPowerWords.js';
import { EMPTY_LINES, play } from './play.js';

const POWERS = [...FIRST_POWERS, ...OTHER_POWERS];
const WORDS = { ...FIRST_POWER_WORDS, ...OTHER_POWER_WORDS };

test('there are 24 powers, each with a name of its own', () => {
  expect(new Set(POWERS.map((power) => power.name)).size).toBe(24);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'empty lines play a whole game with all of them: seed %d',
  async (seed) => {
    const chance = new ContainerModule(({ rebind }) => {
      rebind(Chance).toConstantValue(Chance.fromSeed(seed));
    });
    expect(await play(EMPTY_LINES, powersModule(POWERS, WORDS), chance)).toMatch(
      /(Vous avez (gagné|perdu)|Match nul).*$/,
    );
  },
);
