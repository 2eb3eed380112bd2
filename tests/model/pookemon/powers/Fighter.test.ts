import { describe, expect, test } from '@jest/globals';
import { Effect } from '../../../../src/model/pookemon/powers/effects/Effect.js';
import { Fighter } from '../../../../src/model/pookemon/powers/Fighter.js';
import { HeldPower } from '../../../../src/model/pookemon/powers/HeldPower.js';
import { Power } from '../../../../src/model/pookemon/powers/Power.js';
import { card, WEAK } from '../cards/card.js';
import { duel } from './duel.js';

class Shield extends Effect {
  readonly power = 'shield';
  override armour() {
    return super.armour() + 3;
  }
}

class Rage extends Effect {
  readonly power = 'rage';
  override attackFactor() {
    return super.attackFactor() * 3;
  }
}

/** An effect that gives these answers. */
function bear(fighter: Fighter, answers: Partial<Effect>) {
  fighter.bear(
    Object.assign(
      new (class extends Effect {
        readonly power = 'test';
      })(fighter.traits),
      answers,
    ),
  );
  return fighter;
}

describe('a decorator', () => {
  function wrapped() {
    const mew = new Fighter(card('Mew'));
    mew.bear(new Shield(mew.traits));
    mew.bear(new Rage(mew.traits, 7));
    mew.bear(new Shield(mew.traits));
    return mew;
  }
  const powersOf = (fighter: Fighter) => fighter.traits.effects().map(({ power }) => power);

  test('changes one answer and passes the others on, so that effects stack', () => {
    expect(wrapped().traits.armour()).toBe(6);
    expect(wrapped().traits.attackFactor()).toBe(3);
  });

  test('lists the effects in force, the oldest first', () => {
    expect(powersOf(wrapped())).toEqual(['shield', 'rage', 'shield']);
  });

  test('leaves the chain wherever it stands in it', () => {
    const inside = wrapped();
    const outside = wrapped();
    inside.endEffects(({ lastTurn }) => lastTurn === 7);
    outside.endEffects(({ power }) => power === 'shield');
    expect(powersOf(inside)).toEqual(['shield', 'shield']);
    expect(powersOf(outside)).toEqual(['rage']);
  });
});

describe('a fighter', () => {
  const mew = () => new Fighter(card('Mew', { attack: 25 }));
  const abo = () => new Fighter(card('Abo'));

  test('deals (attack × factor + bonuses) ÷ divisor, rounded down, less the armour', () => {
    const attacker = bear(mew(), { attackFactor: () => 3, damageBonus: () => 4, damageDivisor: () => 2 });
    expect(attacker.damageAgainst(bear(abo(), { armour: () => 3, element: () => WEAK }))).toBe(41);
    expect(mew().damageAgainst(bear(abo(), { armour: () => 99 }))).toBe(0);
  });

  test('has the element that its effects give it', () => {
    expect(bear(mew(), { element: () => WEAK }).matchupAgainst(abo())).toBe('disadvantage');
  });

  test('is ready until it has attacked as often as it plays, if it can play at all', () => {
    const fighters = [mew(), bear(mew(), { plays: () => 2 })];
    for (const { pokemon } of fighters) pokemon.strike(card('Abo'), 0);
    const blocked = bear(mew(), { canPlay: () => false });
    expect([mew(), ...fighters, blocked].map((fighter) => fighter.isReady())).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('reaches a target that its name may attack', () => {
    const target = bear(abo(), { canBeAttackedBy: (name) => name !== 'Mew' });
    expect(mew().canReach(target)).toBe(false);
    expect(abo().canReach(target)).toBe(true);
  });
});

describe('a held power', () => {
  const idle = (isSingleUse: boolean) =>
    new (class extends Power {
      readonly name = 'idle';
      readonly questions = [];
      override readonly isSingleUse = isSingleUse;
      apply = () => undefined;
    })();

  test('is spent by a use if it is single-use, and stays so', () => {
    const once = new HeldPower(idle(true)).used();
    const always = new HeldPower(idle(false)).used();
    expect(once.status).toBe('spent');
    expect(once.rested().status).toBe('spent');
    expect(always.status).toBe('unspent');
  });

  test('must rest after as many uses as its holder plays, until the next turn', () => {
    const used = new HeldPower(idle(false)).used();
    const rests = [used.mustRest(1), used.mustRest(2), used.used().mustRest(2), used.rested().mustRest(1)];
    expect(rests).toEqual([true, false, true, false]);
    expect(used.used().mustRest(1)).toBe(true);
  });

  test('must rest after one use if it is single-use, and while it is dormant', () => {
    const dormant = new HeldPower(idle(false), 'dormant');
    const rests = [
      new HeldPower(idle(true), 'unspent', 1).mustRest(2),
      dormant.mustRest(1),
      dormant.rested().mustRest(1),
    ];
    expect(rests).toEqual([true, true, false]);
  });

  test('is refused when it is spent, when its holder cannot play, and when it rests', () => {
    const { game, use, fighter } = duel(
      { A: idle(true), B: idle(true), C: idle(false) },
      { field: [card('A'), card('B'), card('C')] },
    );
    use('A');
    use('C');
    bear(fighter('B'), { canPlay: () => false });
    ['Spent', 'CannotPlay', 'Resting'].forEach((refusal, slot) => {
      expect(() => {
        game.usePower(slot);
      }).toThrow(refusal);
    });
  });
});
