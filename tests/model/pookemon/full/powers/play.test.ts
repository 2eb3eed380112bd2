import { describe, expect, test } from '@jest/globals';
import { Phase } from '../../../../../src/model/pookemon/full/Phase.js';
import { attack, endTurn, place } from '../scene.js';
import { bearing, card, duel, holding, pick, use } from './powerScene.js';

describe('the powers phase', () => {
  const team = [card('Mew', holding('resistance')), card('Paras', holding('fear')), card('Évoli')];

  test('comes after the placement, and a Pokémon just placed may use its power', () => {
    const table = duel({ hand: [card('Mew', holding('fear'))] });
    expect(table.refusal(use(0, 'Onix'))).toBe('must-place');
    table.play(place('Mew'));
    expect(table.view().phase).toBe(Phase.Powers);
  });

  test('takes the powers in any order, then gives way to the attacks, which the users still have', () => {
    const table = duel(team);
    table.play(use(1, 'Onix'), use(0, 'Paras'));
    expect(table.view().phase).toEqual(Phase.Attack);
    expect(table.hit(0, 0)).toBe(20);
    expect(table.hit(1, 0)).toBe(20);
  });

  test('is closed by the first attack, and the power is kept for a later turn', () => {
    const table = duel(team);
    table.play(attack(2, 0));
    expect(table.refusal(use(0, 'Mew'))).toBe('powers-closed');
    table.skipTo(3);
    table.play(use(0, 'Mew'));
  });

  test('is not closed by a refused attack', () => {
    const table = duel(team);
    expect(table.refusal(attack(0, 2))).toBe('no-target');
    expect(table.view().phase).toEqual(Phase.Powers);
  });

  test('a single-use power stays spent', () => {
    const table = duel(team);
    table.play(use(0, 'Mew'));
    table.skipTo(3);
    expect(table.refusal(use(0, 'Mew'))).toBe('power-spent');
  });

  test('a wrong user or target is refused with its cause, and nothing is spent', () => {
    const table = duel(team);
    const before = table.game.snapshot();
    const moves = [use(2, 'Mew'), use(3, 'Mew'), use(0, 'Onix'), use(1, 'Mew'), use(0), pick('Mew')];
    expect(moves.map(table.refusal)).toEqual([
      'no-power',
      'no-attacker',
      'wrong-pick',
      'wrong-pick',
      'must-pick',
      'nothing-to-pick',
    ]);
    expect(table.game.snapshot()).toEqual(before);
  });

  test('on a field with no power, no slot is blamed', () => {
    expect(duel([card('Mew')]).refusal(use(2))).toBe('no-power-on-field');
  });

  test('a power that needs no pick is offered once, with no target', () => {
    const moves = duel([card('Mew', holding('area-heal'))]).game.legalMoves();
    expect(moves.filter(({ kind }) => kind === 'use-power')).toEqual([use(0)]);
  });

  test('is skipped when the only power has nothing to act on', () => {
    expect(duel([card('Mew', holding('regeneration')), card('Paras')]).view().phase).toBe(Phase.Attack);
  });

  test('a power with no legal target is refused and not spent', () => {
    const table = duel(team, { deck: [card('Onix')] });
    expect(table.refusal(use(1, 'Onix'))).toBe('no-power-target');
    expect(table.at(0, 1).power?.status).toBe('unspent');
  });
});

describe('Protection', () => {
  test("an ally cannot be attacked during the opponent's next turn, but powers reach it", () => {
    const table = duel([card('Mew', holding('protection')), card('Paras')], [card('Onix', holding('fear'))]);
    table.play(use(0, 'Mew'), endTurn, use(0, 'Mew'));
    expect(table.refusal(attack(0, 0))).toBe('out-of-reach');
    expect(table.game.legalMoves()).toEqual([attack(0, 1), endTurn]);
    table.skipTo(4);
    expect(table.hit(0, 0)).toBe(20);
  });

  test('when the only enemy is protected, no attack is possible and the turn ends', () => {
    const table = duel([card('Mew', holding('protection'))]);
    table.play(use(0, 'Mew'), endTurn);
    expect(table.view().turn).toBe(3);
    expect(table.at(0, 0).health).toBe(200);
  });
});

describe('Immunité', () => {
  test('one enemy can never attack one ally; its power still reaches it, and the others are free', () => {
    const table = duel(
      [card('Mew', holding('immunity')), card('Paras')],
      [card('Onix', holding('fear')), card('Abo')],
    );
    table.play(use(0, 'Onix'));
    expect([attack(0, 0), endTurn, pick('Abo'), pick(null)].map(table.refusal)).toEqual([
      'must-pick',
      'must-pick',
      'wrong-pick',
      'must-pick',
    ]);
    table.play(pick('Paras'));
    table.skipTo(8);
    table.play(use(0, 'Paras'));
    expect(table.refusal(attack(0, 1))).toBe('out-of-reach');
    expect(table.hit(0, 0)).toBe(20);
    expect(table.hit(1, 1)).toBe(20);
  });

  test('it ends when the enemy is eliminated', () => {
    const table = duel([card('Mew', holding('immunity'))], [card('Onix', { health: 10 }), card('Abo')]);
    table.play(use(0, 'Onix'), pick('Mew'));
    expect(table.at(0, 0).effects).toHaveLength(1);
    table.play(attack(0, 0));
    expect(table.at(0, 0).effects).toEqual([]);
  });
});

describe('Déjà-vu', () => {
  const dejaVu = card('Mew', holding('deja-vu'));

  test('an ally attacks a second time, this turn only', () => {
    const table = duel([dejaVu, card('Paras')]);
    table.play(use(0, 'Paras'), attack(1, 0), attack(1, 1));
    expect(table.refusal(attack(1, 0))).toBe('already-attacked');
    table.skipTo(3);
    table.play(attack(1, 0));
    expect(table.refusal(attack(1, 0))).toBe('already-attacked');
  });

  test('it gives a second use of an each-turn power, and no third', () => {
    const table = duel([dejaVu, card('Paras', holding('simple-heal'), { health: 50 })]);
    table.play(use(1, 'Paras'), use(0, 'Paras'), use(1, 'Paras'));
    expect(table.at(0, 1).health).toBe(110);
    expect(table.refusal(use(1, 'Paras'))).toBe('power-resting');
  });

  test('it gives no second use of a single-use power, even one given back', () => {
    const table = duel([dejaVu, card('Paras', holding('fear')), card('Évoli', holding('regeneration'))]);
    table.play(use(1, 'Onix'), use(0, 'Paras'), use(2, 'Paras'));
    expect(table.refusal(use(1, 'Onix'))).toBe('power-resting');
  });
});

describe('Blocage', () => {
  test("an enemy has neither power nor attack during its owner's next turn, even with Déjà-vu", () => {
    const table = duel(
      [card('Mew', holding('block'))],
      [card('Onix', holding('fear')), card('Abo', holding('deja-vu'))],
    );
    table.play(use(0, 'Onix'), endTurn, use(1, 'Onix'));
    expect([use(0, 'Mew'), attack(0, 0)].map(table.refusal)).toEqual(['cannot-play', 'cannot-play']);
    table.skipTo(4);
    table.play(use(0, 'Mew'), attack(0, 0));
  });
});

describe('Usurpation', () => {
  const usurper = card('Mew', holding('usurpation'));

  test('takes even a spent power, which is unspent and usable from the next turn; its effects stay', () => {
    const table = duel([usurper], [card('Onix', holding('war-fervour', 'spent'), bearing('fervour'))]);
    table.play(use(0, 'Onix'));
    expect(table.at(1, 0).power).toBeNull();
    expect(table.refusal(use(0, 'Mew'))).toBe('power-resting');
    table.skipTo(2);
    expect(table.hit(0, 0)).toBe(30);
    table.play(use(0, 'Mew'));
    expect(table.hit(0, 0)).toBe(30);
  });

  test("takes an ally's too, and Déjà-vu does not wake it sooner", () => {
    const table = duel([usurper, card('Paras', holding('area-heal')), card('Évoli', holding('deja-vu'))]);
    table.play(use(0, 'Paras'), use(2, 'Mew'));
    expect(table.at(0, 0).power?.name).toBe('area-heal');
    expect(table.refusal(use(0))).toBe('power-resting');
  });

  test('its target is another Pokémon that holds a power', () => {
    const table = duel([usurper], [card('Onix'), card('Abo', holding('fear'))]);
    expect(table.game.legalMoves().filter(({ kind }) => kind === 'use-power')).toEqual([use(0, 'Abo')]);
  });
});

describe('Régénération', () => {
  test('another ally may use its spent power a second time, and no third', () => {
    const table = duel([
      card('Mew', holding('regeneration')),
      card('Paras', holding('fear', 'spent')),
      card('Évoli', holding('area-heal')),
    ]);
    expect([use(0, 'Mew'), use(0, 'Évoli')].map(table.refusal)).toEqual(['wrong-pick', 'wrong-pick']);
    table.play(use(0, 'Paras'), use(1, 'Onix'));
    table.skipTo(3);
    expect(table.refusal(use(1, 'Onix'))).toBe('power-spent');
  });

  test('the limit of one use a turn still holds', () => {
    const table = duel([card('Mew', holding('regeneration')), card('Paras', holding('fear'))]);
    table.play(use(1, 'Onix'), use(0, 'Paras'));
    expect(table.refusal(use(1, 'Onix'))).toBe('power-resting');
  });
});
