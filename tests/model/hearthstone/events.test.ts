import { describe, expect, test } from '@jest/globals';
import { attack, boar, card, champion, enemy, enemyHero, power, scene, yeti } from './scene.js';

describe('spending mana', () => {
  test('a card is announced, and so is a power', () => {
    const table = scene({ hero: 'warrior', hand: ['wolfrider'] }).play(card('wolfrider'), power());
    expect(table.events).toEqual([
      { kind: 'card-played', seat: 0, card: 'wolfrider', target: null },
      { kind: 'power-used', seat: 0, hero: 'warrior', target: null },
    ]);
    expect(table.life(0)).toEqual([30, 2]);
  });

  test('its target is named before it suffers, and the dead then leave', () => {
    expect(scene({ hero: 'mage' }, { field: [boar()] }).play(power(enemy(0))).events).toEqual([
      { kind: 'power-used', seat: 0, hero: 'mage', target: { seat: 1, name: 'stonetusk-boar' } },
      { kind: 'minions-died', seat: 1, minions: ['stonetusk-boar'], inFight: false },
    ]);
  });

  test('a refusal changes nothing', () => {
    const table = scene({ hero: 'mage', mana: 3, hand: ['wolfrider', 'chillwind-yeti'] });
    expect(table.refusal(card('wolfrider', enemyHero))).toBe('no-target-needed');
    expect(table.refusal(card('chillwind-yeti', enemyHero))).toBe('not-enough-mana');
    expect(table.refusal(power())).toBe('target-needed');
    expect(table.side(0)).toMatchObject({ mana: 3, handSize: 2, hasUsedPower: false });
    expect(table.events).toEqual([]);
  });
});

describe('a fight', () => {
  test('needs an attacker', () => {
    expect(scene({}).refusal(attack(0, enemyHero))).toBe('field-empty');
    expect(scene({ field: [boar()] }).refusal(attack(1, enemyHero))).toBe('no-such-minion');
  });

  test('is announced with both wounds, then the healing, then the dead', () => {
    const table = scene({ health: 20, field: [champion()] }, { field: [yeti()] }).play(attack(0, enemy(0)));
    expect(table.events).toEqual([
      {
        kind: 'attacked',
        seat: 0,
        attacker: 'chillblade-champion',
        target: { seat: 1, name: 'chillwind-yeti' },
        blow: { damage: 3, healthLeft: 2 },
        strikeBack: { damage: 4, healthLeft: 0 },
      },
      { kind: 'healed', seat: 0, amount: 3 },
      { kind: 'minions-died', seat: 0, minions: ['chillblade-champion'], inFight: true },
    ]);
  });
});
