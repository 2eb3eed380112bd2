import { expect, test } from '@jest/globals';
import { RestfulPhases } from '../../../exercises/pookemon/RestfulPhases.js';
import { PhaseName } from '../../../src/model/pookemon/phases/PhaseName.js';
import type { TurnPhase } from '../../../src/model/pookemon/phases/TurnPhase.js';
import { card } from '../../model/pookemon/cards/card.js';
import { boardOf } from '../../model/pookemon/table/seated.js';

test("at the end of a turn, the player's Pokémon that did not attack regain 20", () => {
  const mew = card('Mew', { health: 50 });
  const abo = card('Abo', { health: 50 });
  const onix = card('Onix');
  const { board } = boardOf({ field: [mew, abo] }, { field: [onix] });
  let phase: TurnPhase = new RestfulPhases(board).attack.attack(0, 0).endTurn();
  for (let count = 0; count < 5 && phase.name !== PhaseName.Draw; count++) phase = phase.advance();
  expect(mew.health).toBe(50);
  expect(abo.health).toBe(70);
  expect(onix.health).toBe(180);
  expect(board.active.seat).toBe(1);
});
