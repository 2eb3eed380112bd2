import { describe, expect, test } from '@jest/globals';
import { SPECTATOR } from '../../../../../src/model/core/Audience.js';
import { attack, endTurn, place } from '../scene.js';
import { card, duel, holding, pick, use } from './powerScene.js';

const cards = (...names: string[]) => names.map((name) => card(name));
const HAND = ['Abra', 'Krabby', 'Doduo', 'Stari', 'Smogo'];
const DECK = ['Tauros', 'Élektek', 'Magmar', 'Draco'];
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

const withPiles = (wish: object, seed = 1) =>
  duel(
    { field: [card('Mew', wish), ...cards('Paras', 'Évoli')], hand: cards(...HAND), deck: cards(...DECK) },
    undefined,
    seed,
  );

describe('Extension du territoire', () => {
  const extension = holding('territory-extension');

  test('the fourth slot may be filled at once, by a Pokémon that plays this turn', () => {
    const table = withPiles(extension);
    table.play(use(0, 'Doduo'));
    expect(table.field(0)).toEqual(['Mew', 'Paras', 'Évoli', 'Doduo']);
    expect(table.hit(3, 0)).toBe(20);
  });

  test('left empty, it is filled at the next placement', () => {
    const table = withPiles(extension);
    table.play(use(0));
    expect(table.field(0)[3]).toBeNull();
    expect(table.refusal(place('Abra'))).toBe('placement-over');
    table.skipTo(3);
    expect(table.refusal(endTurn)).toBe('must-place');
    table.play(place('Abra'));
    expect(table.field(0)[3]).toBe('Abra');
  });

  test('the card goes to the new slot, and not to one that Kamikaze has emptied', () => {
    const table = duel({
      field: [card('Mew', extension), card('Paras', holding('kamikaze')), card('Évoli')],
      hand: cards('Abra'),
    });
    table.play(use(1, 'Onix'), use(0, 'Abra'));
    expect(table.field(0)).toEqual(['Mew', null, 'Évoli', 'Abra']);
  });

  test("the user's slot goes with it, even if it has lost the power, and the others keep their order", () => {
    const table = duel(
      { field: [card('Paras'), card('Mew', extension, { health: 10 }), card('Évoli')], hand: cards('Abra') },
      [card('Onix', holding('usurpation'))],
    );
    table.play(use(1, 'Abra'), endTurn, use(0, 'Mew'), attack(0, 1));
    expect(table.field(0)).toEqual(['Paras', 'Évoli', 'Abra']);
  });

  test('the slot stays when another Pokémon is eliminated', () => {
    const table = duel({
      field: [card('Mew', extension), ...cards('Paras', 'Évoli')],
      hand: [card('Abra', { health: 10 })],
    });
    table.play(use(0, 'Abra'), endTurn, attack(0, 3));
    expect(table.field(0)).toEqual(['Mew', 'Paras', 'Évoli', null]);
  });

  test('it is refused on a field that has four slots', () => {
    const table = duel([card('Mew', extension), card('Paras', holding('regeneration'))]);
    table.play(use(0), use(1, 'Mew'));
    table.skipTo(3);
    expect(table.refusal(use(0))).toBe('no-power-target');
  });
});

describe('Manipulation', () => {
  test('the chosen cards go into the deck, which is shuffled, and as many are drawn', () => {
    const drawn = SEEDS.flatMap((seed) => {
      const table = withPiles(holding('manipulation'), seed);
      table.play(use(0, 'Abra'), pick('Stari'), pick(null));
      expect(table.hand(0)).toEqual(['Krabby', 'Doduo', 'Smogo', expect.any(String), expect.any(String)]);
      return table.hand(0).slice(3);
    });
    expect([...new Set(drawn)].sort()).toEqual([...DECK, 'Abra', 'Stari'].sort());
  });

  test('it needs at least one card, takes none twice, and serves again next turn', () => {
    const table = withPiles(holding('manipulation'));
    expect(table.refusal(use(0))).toBe('must-pick');
    table.play(use(0, 'Abra'));
    expect([pick('Abra'), pick('Tauros')].map(table.refusal)).toEqual(['wrong-pick', 'wrong-pick']);
    table.play(pick(null));
    table.skipTo(3);
    table.play(use(0, 'Krabby'));
    expect(duel([card('Mew', holding('manipulation'))]).refusal(use(0))).toBe('no-power-target');
  });
});

describe('Triche', () => {
  test('as many cards are chosen from the deck, those put back included, and the deck is shuffled', () => {
    const decks = SEEDS.map((seed) => {
      const table = withPiles(holding('cheat'), seed);
      table.play(use(0, 'Abra'), pick('Stari'), pick(null), pick('Draco'));
      expect([pick(null), pick('Draco'), pick('Smogo')].map(table.refusal)).toEqual([
        'must-pick',
        'wrong-pick',
        'wrong-pick',
      ]);
      table.play(pick('Abra'));
      expect(table.hand(0)).toEqual(['Krabby', 'Doduo', 'Smogo', 'Draco', 'Abra']);
      expect(table.deck(0)?.toSorted()).toEqual(['Magmar', 'Stari', 'Tauros', 'Élektek']);
      return table.deck(0)?.join();
    });
    expect(new Set(decks).size).toBeGreaterThan(3);
  });

  test('the deck is shown sorted, to its user only, and only while it is being picked from', () => {
    const table = withPiles(holding('cheat'));
    const shown = (audience: number | null) => {
      const view = table.game.viewFor(audience);
      return [view.pendingChoice, ...view.choicesOf(0)]
        .flatMap((choice) => choice?.cards ?? [])
        .flatMap((each) => (each && DECK.includes(each.name) ? each.name : []));
    };
    table.play(use(0, 'Abra'));
    expect(shown(0)).toEqual([]);
    table.play(pick(null));
    expect(shown(0)).toEqual(['Draco', 'Élektek', 'Magmar', 'Tauros']);
    expect(shown(1)).toEqual([]);
    expect(shown(SPECTATOR)).toEqual([]);
    table.play(pick('Draco'));
    expect(shown(0)).toEqual(['Draco']); // Now in the hand.
    expect(JSON.stringify(table.events)).not.toMatch(/Abra|Draco/);
  });
});

describe('Confusion', () => {
  const confuser = [card('Mew', holding('confusion'))];
  const field = cards('Onix', 'Abo', 'Paras');

  test("the opponent's hand goes into their deck; they shuffle and draw 5", () => {
    const hands = SEEDS.map((seed) => {
      const table = duel(confuser, { field, hand: cards('Abra', 'Krabby'), deck: cards(...DECK) }, seed);
      table.play(use(0));
      expect(table.side(1)).toMatchObject({ handSize: 5, deckSize: 1 });
      return table.hand(1);
    });
    expect(hands.some((hand) => !hand.includes('Abra') || !hand.includes('Krabby'))).toBe(true);
  });

  test('they draw what there is, and it serves again next turn', () => {
    const table = duel(confuser, { field, hand: cards('Abra'), deck: cards('Draco') });
    table.play(use(0));
    expect(table.hand(1).sort()).toEqual(['Abra', 'Draco']);
    table.skipTo(3);
    table.play(use(0));
  });
});

describe('a Pokémon that Nécromancie brings back after its Kamikaze', () => {
  const start = () => {
    const table = duel(
      [
        card('Mew', holding('kamikaze')),
        card('Paras', holding('necromancy')),
        card('Abra', holding('regeneration')),
      ],
      [card('Onix'), card('Abo'), card('Draco')],
    );
    table.play(use(0, 'Onix'));
    return table;
  };

  test('does not use it twice in the same turn, even with Régénération', () => {
    const table = start();
    table.play(use(1, 'Mew'), use(2, 'Mew'));
    expect(table.refusal(use(1, 'Abo'))).toBe('power-resting');
  });

  test('may use it at once in a later turn, with Régénération', () => {
    const table = start();
    table.skipTo(3);
    table.play(use(1, 'Mew'), use(2, 'Mew'), use(1, 'Abo'));
    expect(table.discard(1)).toEqual(['Onix', 'Abo']);
  });
});
