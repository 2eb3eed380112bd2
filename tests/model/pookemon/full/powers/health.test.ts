import { describe, expect, test } from '@jest/globals';
import { attack, endTurn, place } from '../scene.js';
import { bearing, card, duel, holding, pick, use } from './powerScene.js';

describe('healing', () => {
  test('Soin total: an ally returns to full health', () => {
    const table = duel([card('Mew', holding('full-heal')), card('Paras', { maxHealth: 150, health: 10 })]);
    table.play(use(0, 'Paras'));
    expect(table.health(0)).toEqual([200, 150, null]);
  });

  test('Soin simple: an ally regains 30, once each turn, and never above full health', () => {
    const table = duel([card('Mew', holding('simple-heal'), { health: 160 })]);
    table.play(use(0, 'Mew'));
    expect(table.at(0, 0).health).toBe(190);
    expect(table.refusal(use(0, 'Mew'))).toBe('power-resting');
    table.skipTo(3);
    table.play(use(0, 'Mew'));
    expect(table.at(0, 0).health).toBe(200);
    expect(table.events.at(-1)).toEqual({ kind: 'healed', seat: 0, gains: [{ name: 'Mew', amount: 10 }] });
  });

  test('Soin de zone: every ally regains 10, each turn, and no enemy does', () => {
    const table = duel(
      [card('Mew', holding('area-heal'), { health: 50 }), card('Paras', { health: 190 })],
      [card('Onix', { health: 50 })],
    );
    table.play(use(0));
    table.skipTo(3);
    table.play(use(0));
    expect(table.health(0)).toEqual([70, 200, null]);
    expect(table.at(1, 0).health).toBe(50);
  });

  test("Soin permanent: an ally regains 10 at the start of each of its owner's turns", () => {
    const table = duel([card('Mew', holding('lasting-heal'), { health: 50 })]);
    table.play(use(0, 'Mew'));
    const healths = [1, 2, 3, 4, 5].map((turn) => {
      table.skipTo(turn);
      return table.at(0, 0).health;
    });
    expect(healths).toEqual([50, 50, 60, 60, 70]);
  });
});

describe('poison', () => {
  test("an enemy loses 10 at the start of each of its owner's turns, despite Résistance and Protection", () => {
    const table = duel(
      [card('Mew', holding('poisoning'))],
      [card('Onix', bearing('resistance', 'protection')), card('Abo')],
    );
    table.play(use(0, 'Onix'));
    const healths = [1, 2, 3, 4].map((turn) => {
      table.skipTo(turn);
      return table.at(1, 0).health;
    });
    expect(healths).toEqual([200, 190, 190, 180]);
  });

  test('healing comes first', () => {
    expect(duel([card('Mew', { health: 10 }, bearing('poison', 'healing'))]).at(0, 0).health).toBe(10);
    expect(duel([card('Mew', bearing('poison', 'healing'))]).at(0, 0).health).toBe(190);
  });

  test('it may eliminate several Pokémon, whose slots are refilled that same turn', () => {
    const dying = [{ health: 10 }, bearing('poison')];
    const table = duel({
      field: [card('Mew', ...dying), card('Paras', ...dying), card('Évoli', bearing('poison'))],
      deck: [card('Abra'), card('Krabby')],
    });
    table.play(place('Abra'), place('Krabby'));
    expect(table.view().turn).toBe(1);
    expect(table.field(0)).toEqual(['Abra', 'Krabby', 'Évoli']);
    expect(table.health(0)).toEqual([200, 200, 190]);
  });

  test('a player whose last Pokémon dies of it at the start of the turn has lost', () => {
    const table = duel([card('Mew', holding('poisoning'))], [card('Onix', { health: 10 })]);
    table.play(use(0, 'Onix'), endTurn);
    expect(table.game.result()).toMatchObject({ winner: 0, measures: { turns: 2, survivors: 1 } });
  });
});

describe('Kamikaze', () => {
  test("eliminates both, and each slot stays empty until its owner's next placement", () => {
    const table = duel(
      { field: [card('Mew', holding('kamikaze')), card('Paras'), card('Évoli')], hand: [card('Abra')] },
      [card('Onix', bearing('protection')), card('Abo')],
    );
    table.play(use(0, 'Onix'));
    expect(table.discard(0)).toEqual(['Mew']);
    expect(table.discard(1)).toEqual(['Onix']);
    expect(table.field(0)[0]).toBeNull();
    expect(table.refusal(place('Abra'))).toBe('placement-over');
    table.skipTo(3);
    table.play(place('Abra'));
    expect(table.field(0)[0]).toBe('Abra');
  });

  test('between the last two Pokémon of the game, it is a draw', () => {
    const table = duel([card('Mew', holding('kamikaze'))], [card('Onix')]);
    table.play(use(0, 'Onix'));
    expect(table.game.result()).toMatchObject({ winner: null });
  });

  test('the game is won, or lost, at once', () => {
    const winning = duel(
      [card('Mew', holding('kamikaze')), card('Paras', holding('area-heal'))],
      [card('Onix')],
    );
    const losing = duel([card('Mew', holding('kamikaze'))]);
    for (const table of [winning, losing]) table.play(use(0, 'Onix'));
    expect(winning.game.result()?.winner).toBe(0);
    expect(losing.game.result()?.winner).toBe(1);
  });
});

describe('Nécromancie', () => {
  const necromancer = card('Mew', holding('necromancy'));

  test("a player's last Pokémon may use it: the exchange is one step, and the other plays at once", () => {
    const table = duel({
      field: [null, necromancer],
      discard: [card('Abra', { attacksMade: 1 }, holding('berserk'))],
    });
    table.play(use(1, 'Abra'));
    expect(table.game.result()).toBeNull();
    expect(table.field(0)).toEqual([null, 'Abra', null]);
    expect(table.discard(0)).toEqual(['Mew']);
    table.play(use(1, 'Abra'));
    expect(table.at(0, 1).health).toBe(200);
    expect(table.hit(1, 0)).toBe(40);
  });

  test('the choice is among those already in its own discard pile', () => {
    const theirs = { field: [card('Onix')], discard: [card('Abo')] };
    expect(duel([necromancer], theirs).refusal(use(0, 'Mew'))).toBe('no-power-target');
    const table = duel({ field: [necromancer], discard: [card('Abra')] }, theirs);
    expect(table.refusal(use(0, 'Mew'))).toBe('wrong-pick');
    expect(table.refusal(use(0, 'Abo'))).toBe('wrong-pick');
  });

  test('a Pokémon returns with its first affinity, no effect, and its power still spent', () => {
    const table = duel([necromancer, card('Abra', { health: 10 }, holding('ether-affinity'))]);
    table.play(use(1, 'Abra'), endTurn, attack(0, 1), endTurn, use(0, 'Abra'));
    expect(table.at(0, 0)).toMatchObject({
      name: 'Abra',
      affinity: 'fire',
      effects: [],
      power: { status: 'spent' },
    });
  });

  test('an Immunité against it does not come back', () => {
    const table = duel(
      [card('Onix', holding('immunity')), card('Abo')],
      [necromancer, card('Abra', { health: 10 })],
    );
    table.play(use(0, 'Abra'), pick('Onix'), attack(0, 1), endTurn, use(0, 'Abra'));
    expect(table.hit(0, 0)).toBe(20);
  });
});
