import { expect, test } from '@jest/globals';
import { createFrozenState } from '../../../exercises/hearthstone/createFrozenState.js';
import type { MinionState } from '../../../src/model/hearthstone/minions/MinionState.js';
import { MinionStates } from '../../../src/model/hearthstone/minions/MinionStates.js';
import { Charge } from '../../../src/model/hearthstone/traits/Charge.js';
import { PrintedTraits } from '../../../src/model/hearthstone/traits/PrintedTraits.js';

const frozen = () => createFrozenState(new MinionStates());
const mayAttack = (state: MinionState) => state.refusalToAttack('sheep') === null;

test("a frozen minion cannot attack now, nor on its owner's next turn, and can on the one after", () => {
  expect(mayAttack(frozen())).toBe(false);
  const nextTurn = frozen().startTurn();
  expect(mayAttack(nextTurn)).toBe(false);
  expect(mayAttack(nextTurn.startTurn())).toBe(true);
});

test('Charge does not thaw it', () => {
  expect(mayAttack(frozen().arrive(new Charge(new PrintedTraits(3, 1))))).toBe(false);
});

test('two minions may share the state, which must therefore count nothing', () => {
  const shared = frozen();
  shared.startTurn();
  expect(mayAttack(shared.startTurn())).toBe(false);
});
