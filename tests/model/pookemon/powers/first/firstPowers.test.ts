import { describe, expect, test } from '@jest/globals';
import { Element } from '../../../../../src/model/pookemon/cards/Element.js';
import { PhaseName } from '../../../../../src/model/pookemon/phases/PhaseName.js';
import { BerserkPower } from '../../../../../src/model/pookemon/powers/first/BerserkPower.js';
import { Ether } from '../../../../../src/model/pookemon/powers/first/Ether.js';
import { EtherAffinityPower } from '../../../../../src/model/pookemon/powers/first/EtherAffinityPower.js';
import { KamikazePower } from '../../../../../src/model/pookemon/powers/first/KamikazePower.js';
import { PoisoningPower } from '../../../../../src/model/pookemon/powers/first/PoisoningPower.js';
import { ProtectionPower } from '../../../../../src/model/pookemon/powers/first/ProtectionPower.js';
import { ResistancePower } from '../../../../../src/model/pookemon/powers/first/ResistancePower.js';
import { SimpleHealPower } from '../../../../../src/model/pookemon/powers/first/SimpleHealPower.js';
import { TerritoryExtensionPower } from '../../../../../src/model/pookemon/powers/first/TerritoryExtensionPower.js';
import { Field } from '../../../../../src/model/pookemon/table/Field.js';
import { card, cards, WEAK } from '../../cards/card.js';
import { duel } from '../duel.js';

describe('Résistance', () => {
  test('an ally takes 10 less from every attack, and deals as much as before', () => {
    const { use, hit, skipTo } = duel({ Mew: new ResistancePower() });
    use('Mew', 'Abo');
    expect(hit('Abo', 'Onix')).toBe(20);
    skipTo(4);
    expect(hit('Onix', 'Abo')).toBe(10);
    expect(hit('Stari', 'Mew')).toBe(20);
  });

  test('it never turns an attack into healing', () => {
    const { use, hit, skipTo } = duel({ Mew: new ResistancePower() }, undefined, {
      field: [card('Onix', { attack: 10, element: WEAK })],
    });
    use('Mew', 'Abo');
    skipTo(2);
    expect(hit('Onix', 'Abo')).toBe(0);
  });
});

describe('Berserk', () => {
  test("an ally's attack is doubled before the bonus of its element, for this turn only", () => {
    const { use, hit, skipTo } = duel({ Mew: new BerserkPower() }, undefined, {
      field: [card('Onix', { element: WEAK })],
    });
    use('Mew', 'Abo');
    expect(hit('Abo', 'Onix')).toBe(50);
    skipTo(3);
    expect(hit('Abo', 'Onix')).toBe(30);
  });
});

describe('Soin simple', () => {
  test('an ally regains 30 each turn, and never goes above full health', () => {
    const { use, health, skipTo, events } = duel(
      { Mew: new SimpleHealPower() },
      { field: [card('Mew'), card('Abo', { health: 160 })] },
    );
    use('Mew', 'Abo');
    expect(health('Abo')).toBe(190);
    skipTo(3);
    use('Mew', 'Abo');
    expect(events.at(-1)).toEqual({ kind: 'healed', seat: 0, gains: [{ name: 'Abo', amount: 10 }] });
  });
});

describe('Empoisonnement', () => {
  test("an enemy loses 10 at the start of each of its owner's turns", () => {
    const { use, health, skipTo, events } = duel({ Mew: new PoisoningPower() });
    use('Mew', 'Onix');
    skipTo(2);
    expect(events.at(-1)).toEqual({ kind: 'poisoned', seat: 1, name: 'Onix', damage: 10, healthLeft: 190 });
    skipTo(5);
    expect(health('Onix')).toBe(180);
    expect(health('Stari')).toBe(200);
  });

  test('a slot that it empties is refilled that same turn', () => {
    const { game, use, skipTo, field } = duel({ Mew: new PoisoningPower() }, undefined, {
      field: [card('Onix', { health: 10 })],
      deck: [card('Stari')],
    });
    use('Mew', 'Onix');
    skipTo(2);
    game.place(0);
    expect(field(1)).toEqual(['Stari']);
  });

  test('a player whose last Pokémon it takes has lost, before anything else happens', () => {
    const { use, skipTo, events } = duel({ Mew: new PoisoningPower() }, undefined, {
      field: [card('Onix', { health: 10 })],
    });
    use('Mew', 'Onix');
    skipTo(2);
    expect(events.slice(-2)).toEqual([
      { kind: 'eliminated', seat: 1, name: 'Onix' },
      { kind: 'game-ended', winner: 0 },
    ]);
  });
});

describe('Kamikaze', () => {
  test('the user and an enemy are both eliminated', () => {
    const { use, field, health } = duel({ Mew: new KamikazePower() });
    use('Mew', 'Stari');
    expect(field(0)).toEqual(['Abo']);
    expect(field(1)).toEqual(['Onix']);
    expect(health('Mew')).toBe(0);
    expect(health('Stari')).toBe(0);
  });

  test('between the last two Pokémon, it is a draw', () => {
    const { use, events } = duel(
      { Mew: new KamikazePower() },
      { field: [card('Mew')] },
      { field: [card('Onix')] },
    );
    use('Mew', 'Onix');
    expect(events.at(-1)).toEqual({ kind: 'game-ended', winner: null });
  });
});

describe('Affinité Ether', () => {
  test.each(Element.CYCLE)('an ally beats $name, in attack and in defence', (element) => {
    const { use, hit, skipTo } = duel({ Mew: new EtherAffinityPower() }, undefined, {
      field: [card('Onix', { element })],
    });
    use('Mew', 'Abo');
    expect(hit('Abo', 'Onix')).toBe(30);
    skipTo(2);
    expect(hit('Onix', 'Abo')).toBe(10);
  });

  test('Ether against Ether is neutral', () => {
    expect(Ether.INSTANCE.matchupAgainst(Ether.INSTANCE)).toBe('neutral');
  });
});

describe('Protection', () => {
  test("an ally cannot be attacked during the opponent's next turn, but powers still reach it", () => {
    const { use, hit, skipTo } = duel({ Mew: new ProtectionPower(), Onix: new PoisoningPower() });
    use('Mew', 'Abo');
    skipTo(2);
    use('Onix', 'Abo');
    expect(() => hit('Onix', 'Abo')).toThrow('NoTarget');
    skipTo(4);
    expect(hit('Onix', 'Abo')).toBe(20);
  });

  test('if the only enemy is protected, the turn ends by itself', () => {
    const { game, board, use } = duel({ Mew: new ProtectionPower() }, { field: [card('Mew')] });
    use('Mew', 'Mew');
    game.endTurn();
    expect(board.turn).toBe(3);
  });
});

describe('Extension du territoire', () => {
  const mine = () => ({
    field: [card('Mew', { health: 10 }), ...cards('F', Field.SLOTS - 1)],
    hand: [card('Abo')],
  });

  test('the field gains a slot, which a card of the hand may fill at once', () => {
    const { board, use, hit } = duel({ Mew: new TerritoryExtensionPower() }, mine());
    use('Mew', 'Abo');
    expect(board.active.field.at(Field.SLOTS)?.name).toBe('Abo');
    expect(hit('Abo', 'Onix')).toBe(20);
  });

  test('a slot that is left empty is filled at the next placement', () => {
    const { game, use, skipTo } = duel({ Mew: new TerritoryExtensionPower() }, mine());
    use('Mew', 'ok');
    skipTo(3);
    expect(PhaseName[game.phaseName]).toBe('Placement');
  });

  test('when the user is eliminated its slot goes, and the others keep their order', () => {
    const { board, use, hit, skipTo, field, events } = duel({ Mew: new TerritoryExtensionPower() }, mine());
    use('Mew', 'Abo');
    const [, ...others] = field(0);
    skipTo(2);
    hit('Onix', 'Mew');
    expect(board.player(0).field.slots.map((pokemon) => pokemon?.name)).toEqual(others);
    expect(events.at(-1)).toEqual({ kind: 'slot-lost', seat: 0, name: 'Mew' });
  });

  test('a field is not extended twice', () => {
    const { use } = duel({ Mew: new TerritoryExtensionPower(), Abo: new TerritoryExtensionPower() });
    use('Mew', 'ok');
    expect(() => {
      use('Abo');
    }).toThrow('NoTarget');
  });
});

test('Berserk twice makes an attack four times as strong', () => {
  const { use, hit } = duel({ Mew: new BerserkPower(), Abo: new BerserkPower() });
  use('Mew', 'Mew');
  use('Abo', 'Mew');
  expect(hit('Mew', 'Onix')).toBe(80);
});

test('Empoisonnement twice takes 20 a turn', () => {
  const { use, health, skipTo } = duel({ Mew: new PoisoningPower(), Abo: new PoisoningPower() });
  use('Mew', 'Onix');
  use('Abo', 'Onix');
  skipTo(2);
  expect(health('Onix')).toBe(180);
});

test("Protection is gone when its owner's next turn starts", () => {
  const { use, fighter, skipTo } = duel({ Mew: new ProtectionPower() });
  use('Mew', 'Abo');
  skipTo(3);
  expect(fighter('Abo').traits.effects()).toHaveLength(0);
});
