import { describe, expect, test } from '@jest/globals';
import { AuraKeeper } from '../../../src/model/hearthstone/minions/AuraKeeper.js';
import { Field } from '../../../src/model/hearthstone/minions/Field.js';
import { Minion } from '../../../src/model/hearthstone/minions/Minion.js';
import { Leadership } from '../../../src/model/hearthstone/traits/Leadership.js';
import { PrintedTraits } from '../../../src/model/hearthstone/traits/PrintedTraits.js';

describe('a field', () => {
  function watched() {
    const field = new Field();
    const told: string[] = [];
    field.attach({
      update: ({ kind, minions }) => told.push(`${kind}: ${minions.map(({ name }) => name).join()}`),
    });
    field.summon('sheep');
    field.summon('wolfrider');
    return { field, told };
  }

  test('announces each arrival, with the newcomer among its minions', () => {
    expect(watched().told).toEqual(['minion-arrived: sheep', 'minion-arrived: sheep,wolfrider']);
  });

  test('tells a newcomer that it has arrived, which wakes one that has Charge', () => {
    expect(watched().field.minions.map(({ readiness }) => readiness)).toEqual(['sleeping', 'ready']);
  });

  test('puts a minion that replaces another in its slot', () => {
    const { field, told } = watched();
    for (const sheep of field.minions.slice(0, 1)) field.replace(sheep, 'raid-leader');
    expect(told.at(-1)).toBe('minion-arrived: raid-leader,wolfrider');
  });

  test('removes its dead together, and announces those who are left', () => {
    const { field, told } = watched();
    field.summon('chillwind-yeti');
    field.damageAll(1);
    expect(field.removeDead()).toEqual(['sheep', 'wolfrider']);
    expect(field.minions).toHaveLength(1);
    expect(told.slice(3)).toEqual(['minions-left: chillwind-yeti']);
    field.damageAll(4);
    expect(field.removeDead()).toEqual(['chillwind-yeti']);
  });

  test('announces nothing when nobody is dead', () => {
    const { field, told } = watched();
    expect(field.removeDead()).toEqual([]);
    expect(told).toHaveLength(2);
  });
});

describe('the keeper of the auras', () => {
  const sheep = () => new Minion('sheep', new PrintedTraits(1, 1));
  const leader = () => new Minion('raid-leader', new Leadership(new PrintedTraits(2, 2)));

  test('lends the sum of the auras to every minion, the leaders included', () => {
    const minions = [leader(), sheep(), leader()];
    new AuraKeeper().update({ kind: 'minion-arrived', minions });
    expect(minions.map(({ attack }) => attack)).toEqual([4, 3, 4]);
  });

  test('takes it back when the leader has left', () => {
    const keeper = new AuraKeeper();
    const follower = sheep();
    keeper.update({ kind: 'minion-arrived', minions: [leader(), follower] });
    keeper.update({ kind: 'minions-left', minions: [follower] });
    expect(follower.attack).toBe(1);
  });
});
