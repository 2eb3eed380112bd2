import { describe, expect, test } from '@jest/globals';
import {
  ally,
  attack,
  boar,
  card,
  champion,
  defender,
  endTurn,
  enemy,
  enemyHero,
  footman,
  ownHero,
  power,
  scene,
  wolfrider,
  yeti,
} from './scene.js';

describe('an attack', () => {
  test('the defender strikes back, even if it dies: a Wolfrider and a Footman kill each other', () => {
    const table = scene({ field: [wolfrider()] }, { field: [footman()] }).play(attack(0, enemy(0)));
    expect(table.field(0)).toEqual([]);
    expect(table.field(1)).toEqual([]);
  });

  test('a Yeti that attacks a Yeti leaves both at 4/1, and the damage lasts', () => {
    const table = scene({ field: [yeti()] }, { field: [yeti()] }).play(attack(0, enemy(0)), endTurn, endTurn);
    expect(table.field(0)).toEqual(['4/1']);
    expect(table.field(1)).toEqual(['4/1']);
  });

  test('a hero does not strike back', () => {
    const table = scene({ field: [boar()] }).play(attack(0, enemyHero));
    expect(table.field(0)).toEqual(['1/1']);
    expect(table.life(1)).toEqual([29, 0]);
  });

  test('only enemies can be attacked', () => {
    const table = scene({ field: [yeti(), boar()] });
    const refusals = [ally(1), ownHero, enemy(0)].map((target) => table.refusal(attack(0, target)));
    expect(refusals).toEqual(['enemies-only', 'enemies-only', 'no-such-minion']);
  });

  test('a minion with no attack may attack: it deals 0 and takes the strike back', () => {
    const table = scene({ field: [defender()] }, { field: [yeti()] }).play(attack(0, enemy(0)));
    expect(table.field(0)).toEqual(['0/3']);
    expect(table.field(1)).toEqual(['4/5']);
  });

  test('a minion sleeps on the turn it arrives, then attacks once a turn', () => {
    const table = scene({ hand: ['chillwind-yeti'] }).play(card('chillwind-yeti'));
    expect(table.refusal(attack(0, enemyHero))).toBe('just-arrived');
    table.play(endTurn, endTurn, attack(0, enemyHero));
    expect(table.refusal(attack(0, enemyHero))).toBe('already-attacked');
    expect(table.play(endTurn, endTurn, attack(0, enemyHero)).life(1)).toEqual([22, 0]);
  });

  test('created minions wait a turn too', () => {
    expect(scene({ hero: 'paladin' }).play(power()).refusal(attack(0, enemyHero))).toBe('just-arrived');
    const table = scene({ hand: ['mirror-image'] }).play(card('mirror-image'));
    expect(table.refusal(attack(1, enemyHero))).toBe('just-arrived');
  });
});

describe('keywords', () => {
  test('Charge removes the wait, even against the hero, and gives no second attack', () => {
    const table = scene({ hand: ['wolfrider'] }).play(card('wolfrider'), attack(0, enemyHero));
    expect(table.life(1)).toEqual([27, 0]);
    expect(table.refusal(attack(0, enemyHero))).toBe('already-attacked');
  });

  test('the Boar has no Charge', () => {
    const table = scene({ hand: ['stonetusk-boar'] }).play(card('stonetusk-boar'));
    expect(table.refusal(attack(0, enemyHero))).toBe('just-arrived');
  });

  test('Taunt must be attacked first, and the attacker chooses among several', () => {
    const table = scene({ field: [yeti()] }, { field: [boar(), footman(), defender()] });
    expect([enemyHero, enemy(0)].map((target) => table.refusal(attack(0, target)))).toEqual([
      'taunt-first',
      'taunt-first',
    ]);
    expect(table.play(attack(0, enemy(2))).field(1)).toEqual(['1/1', '1/2', '0/3']);
  });

  test('Taunt binds neither spells nor powers', () => {
    const table = scene({ hand: ['polymorph'] }, { field: [footman(), yeti()] });
    table.play(power(enemyHero), card('polymorph', enemy(1)));
    expect(table.life(1)).toEqual([29, 0]);
    expect(table.field(1)).toEqual(['1/2', '1/1']);
  });

  test('Lifesteal heals the full attack, even against a minion with 1 health', () => {
    const table = scene({ health: 20, field: [champion()] }, { field: [boar()] }).play(attack(0, enemy(0)));
    expect(table.life(0)).toEqual([23, 0]);
    expect(table.field(0)).toEqual(['3/1']);
    expect(table.field(1)).toEqual([]);
  });

  test('Lifesteal heals through armour, and never above 30', () => {
    const hit = (health: number) =>
      scene({ health, field: [champion()] }, { armour: 5 }).play(attack(0, enemyHero));
    expect(hit(29).life(0)).toEqual([30, 0]);
    expect(hit(29).life(1)).toEqual([30, 2]);
    expect(hit(20).life(0)).toEqual([23, 0]);
  });

  test('Lifesteal heals its own hero when it defends, even if it dies', () => {
    const table = scene({ field: [yeti()] }, { health: 10, field: [champion()] }).play(attack(0, enemy(0)));
    expect(table.field(0)).toEqual(['4/2']);
    expect(table.field(1)).toEqual([]);
    expect(table.life(1)).toEqual([13, 0]);
  });

  test('effects stack around one minion: a blessed Champion charges for 6 and steals 6', () => {
    const table = scene({ health: 10, hand: ['chillblade-champion', 'blessing-of-might'] });
    table.play(card('chillblade-champion'), card('blessing-of-might', ally(0)), attack(0, enemyHero));
    expect(table.life(0)).toEqual([16, 0]);
    expect(table.life(1)).toEqual([24, 0]);
    expect(table.side(0).field[0]?.effects).toEqual(['charge', 'lifesteal', 'blessing']);
  });
});

describe('armour', () => {
  test('with 2 armour, 3 damage leaves no armour and costs 1 health', () => {
    expect(
      scene({ field: [wolfrider()] }, { armour: 2 })
        .play(attack(0, enemyHero))
        .life(1),
    ).toEqual([29, 0]);
  });

  test('it absorbs powers too', () => {
    expect(scene({ hero: 'mage' }, { armour: 2 }).play(power(enemyHero)).life(1)).toEqual([30, 1]);
  });

  test('it stacks, lasts and has no cap', () => {
    const table = scene({ hero: 'warrior', armour: 40 }).play(power(), endTurn, endTurn, power());
    expect(table.life(0)).toEqual([30, 44]);
  });
});
