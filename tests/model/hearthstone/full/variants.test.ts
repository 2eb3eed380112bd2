import { describe, expect, test } from '@jest/globals';
import type { PlayerDraft } from '../../../../src/model/hearthstone/full/Scenario.js';
import {
  ally,
  attack,
  boar,
  boars,
  card,
  champion,
  defender,
  enemy,
  enemyHero,
  leader,
  ownHero,
  power,
  scene,
  yeti,
} from './scene.js';

describe('original', () => {
  const original = (mine: PlayerDraft) => scene(mine, {}, ['original']);

  test('a minion with no attack cannot attack until it has some', () => {
    const table = original({ hand: ['blessing-of-might'], field: [defender()] });
    expect(table.refusal(attack(0, enemyHero))).toBe('no-attack');
    expect(table.play(card('blessing-of-might', ally(0)), attack(0, enemyHero)).life(1)).toEqual([27, 0]);
  });

  test('the Raid Leader boosts the other minions only, another Raid Leader included', () => {
    expect(original({ field: [leader(), boar()] }).field(0)).toEqual(['2/2', '2/1']);
    expect(original({ field: [leader(), leader(), boar()] }).field(0)).toEqual(['3/2', '3/2', '3/1']);
  });

  test("the Fireball may hit the player's own side", () => {
    expect(
      original({ hero: 'mage', field: [yeti()] })
        .play(power(ally(0)))
        .field(0),
    ).toEqual(['4/4']);
    expect(original({ hero: 'mage', health: 1 }).play(power(ownHero)).game.result()?.winner).toBe(1);
  });

  test('a field holds seven minions', () => {
    const paladin = original({ hero: 'paladin', hand: ['wolfrider'], field: boars(7) });
    expect(paladin.refusal(card('wolfrider'))).toBe('field-full');
    expect(paladin.refusal(power())).toBe('field-full');
    const mage = original({ hand: ['mirror-image', 'mirror-image'], field: boars(6) }).play(
      card('mirror-image'),
    );
    expect(mage.field(0).length).toBe(7);
    expect(mage.refusal(card('mirror-image'))).toBe('field-full');
  });

  test('the Boar has Charge', () => {
    const table = original({ hand: ['stonetusk-boar'] }).play(card('stonetusk-boar'), attack(0, enemyHero));
    expect(table.life(1)).toEqual([29, 0]);
  });
});

test('with no-strike-back the defender deals nothing, and so steals no life', () => {
  const table = scene({ field: [boar()] }, { health: 10, field: [champion()] }, ['no-strike-back']);
  table.play(attack(0, enemy(0)));
  expect(table.field(0)).toEqual(['1/1']);
  expect(table.field(1)).toEqual(['3/1']);
  expect(table.life(1)).toEqual([10, 0]);
});
