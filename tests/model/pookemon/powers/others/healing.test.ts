import { describe, expect, test } from '@jest/globals';
import { PoisoningPower } from '../../../../../src/model/pookemon/powers/first/PoisoningPower.js';
import { AreaHealPower } from '../../../../../src/model/pookemon/powers/others/AreaHealPower.js';
import { FullHealPower } from '../../../../../src/model/pookemon/powers/others/FullHealPower.js';
import { LastingHealPower } from '../../../../../src/model/pookemon/powers/others/LastingHealPower.js';
import { card } from '../../cards/card.js';
import { duel } from '../duel.js';

const wounded = () => ({ field: [card('Mew', { health: 195 }), card('Abo', { health: 10 })] });

describe('Soin total', () => {
  test('an ally returns to full health', () => {
    const { use, health } = duel({ Mew: new FullHealPower() }, wounded());
    use('Mew', 'Abo');
    expect(health('Mew')).toBe(195);
    expect(health('Abo')).toBe(200);
  });
});

describe('Soin de zone', () => {
  test('every ally regains 10, each turn', () => {
    const { use, health, skipTo } = duel({ Mew: new AreaHealPower() }, wounded());
    use('Mew');
    skipTo(3);
    use('Mew');
    expect(health('Mew')).toBe(200);
    expect(health('Abo')).toBe(30);
  });
});

describe('Soin permanent', () => {
  test("an ally regains 10 at the start of each of its owner's turns", () => {
    const { use, health, skipTo } = duel({ Mew: new LastingHealPower() }, wounded());
    use('Mew', 'Abo');
    skipTo(6);
    expect(health('Abo')).toBe(30);
  });

  test('healing comes before poison', () => {
    const { use, health, skipTo } = duel(
      { Mew: new LastingHealPower(), Onix: new PoisoningPower() },
      wounded(),
    );
    use('Mew', 'Abo');
    skipTo(2);
    use('Onix', 'Abo');
    skipTo(3);
    expect(health('Abo')).toBe(10);
  });
});

test.each([new FullHealPower(), new AreaHealPower()])(
  'the computer uses $name only if an ally is wounded',
  (power) => {
    expect(duel({ Mew: power }).computerPlays()).toEqual([]);
    expect(
      duel({ Mew: power }, { field: [card('Mew'), card('Abo', { health: 10 })] }).computerPlays(),
    ).toHaveLength(1);
  },
);

test('Soin permanent twice gives 20 a turn', () => {
  const { use, health, skipTo } = duel(
    { Mew: new LastingHealPower(), Abo: new LastingHealPower() },
    wounded(),
  );
  use('Mew', 'Abo');
  use('Abo', 'Abo');
  skipTo(3);
  expect(health('Abo')).toBe(30);
});
