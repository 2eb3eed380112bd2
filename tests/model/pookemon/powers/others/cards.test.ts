import { describe, expect, test } from '@jest/globals';
import { BlockPower } from '../../../../../src/model/pookemon/powers/others/BlockPower.js';
import { CheatPower } from '../../../../../src/model/pookemon/powers/others/CheatPower.js';
import { ConfusionPower } from '../../../../../src/model/pookemon/powers/others/ConfusionPower.js';
import { FearPower } from '../../../../../src/model/pookemon/powers/others/FearPower.js';
import { ManipulationPower } from '../../../../../src/model/pookemon/powers/others/ManipulationPower.js';
import { NecromancyPower } from '../../../../../src/model/pookemon/powers/others/NecromancyPower.js';
import { RegenerationPower } from '../../../../../src/model/pookemon/powers/others/RegenerationPower.js';
import { UsurpationPower } from '../../../../../src/model/pookemon/powers/others/UsurpationPower.js';
import { WarFervourPower } from '../../../../../src/model/pookemon/powers/others/WarFervourPower.js';
import { Player } from '../../../../../src/model/pookemon/table/Player.js';
import { card, cards, names } from '../../cards/card.js';
import { type Cards, fullField } from '../../table/seated.js';
import { duel } from '../duel.js';

describe('Usurpation', () => {
  test('the user takes a power, even a spent one, and may use it from its next turn', () => {
    const { game, use, offered, skipTo } = duel({
      Mew: new UsurpationPower(),
      Abo: new FearPower(),
      Onix: new BlockPower(),
    });
    use('Abo', 'Onix');
    use('Mew');
    expect(offered()).toEqual(['Onix', 'Abo']);
    game.pick(1);
    expect(game.notesOn(card('Mew')).power).toBe('fear');
    expect(game.notesOn(card('Abo')).power).toBeNull();
    expect(() => {
      use('Mew');
    }).toThrow('Resting');
    skipTo(3);
    expect(game.usableSlots()).toEqual([0]);
  });
});

describe('Régénération', () => {
  test('another ally may use its spent power again, but not twice in a turn', () => {
    const { game, use, skipTo } = duel({ Mew: new RegenerationPower(), Abo: new FearPower() });
    expect(() => {
      use('Mew');
    }).toThrow('NoTarget');
    use('Abo', 'Onix');
    use('Mew', 'Abo');
    expect(() => {
      use('Abo');
    }).toThrow('Resting');
    skipTo(3);
    expect(game.usableSlots()).toEqual([1]);
  });
});

describe('Nécromancie', () => {
  test("a Pokémon of the discard pile takes the user's slot, at full health, and may play", () => {
    const { board, use, hit, health } = duel(
      { Mew: new NecromancyPower() },
      { field: [null, card('Mew')], discard: [card('Abo', { health: 0 })] },
    );
    use('Mew', 'Abo');
    expect(board.active.field.at(1)?.name).toBe('Abo');
    expect(names(board.active.discard.cards)).toEqual(['Mew']);
    expect(health('Abo')).toBe(200);
    expect(hit('Abo', 'Onix')).toBe(20);
  });

  test('it comes back with no effect, and its power spent or not as it was', () => {
    const { game, use, hit, skipTo } = duel(
      { Mew: new NecromancyPower(), Abo: new WarFervourPower() },
      { field: [card('Mew'), card('Abo', { health: 10 })] },
    );
    use('Abo', 'Abo');
    hit('Abo', 'Onix');
    skipTo(2);
    hit('Onix', 'Abo');
    skipTo(3);
    use('Mew', 'Abo');
    expect(game.notesOn(card('Abo')).isSpent).toBe(true);
    expect(hit('Abo', 'Onix')).toBe(20);
  });

  test('the computer only gives up a Pokémon that is badly hurt', () => {
    const plays = (health: number) =>
      duel(
        { Mew: new NecromancyPower() },
        { field: [card('Mew', { health })], discard: [card('Abo', { health: 0 })] },
      ).computerPlays();
    expect(plays(100)).toEqual([]);
    expect(plays(90)).toEqual(['necromancy Abo']);
  });
});

const withPiles = (prefix: string, hand = cards('Hand', Player.HAND_SIZE)) => ({
  field: fullField(prefix),
  hand,
  deck: cards('Deck', 9).reverse(),
});
const sorted = (player: Player) => names([...player.hand.cards, ...player.deck.cards]).toSorted();

describe('Manipulation', () => {
  test('some cards of the hand go into the deck, which is shuffled, and as many are drawn', () => {
    const { board, use, events } = duel({ F1: new ManipulationPower() }, withPiles('F'));
    const before = sorted(board.active);
    const deck = names(board.active.deck.cards);
    use('F1', 'Hand1', 'Hand3', 'ok');
    expect(events.slice(-2)).toMatchObject([
      { power: 'manipulation', targets: [] },
      { kind: 'cards-drawn', count: 2 },
    ]);
    expect(names(board.active.hand.cards).slice(0, 2)).toEqual(['Hand2', 'Hand4']);
    expect(sorted(board.active)).toEqual(before);
    expect(names(board.active.deck.cards)).not.toEqual([...deck.slice(2), 'Hand1', 'Hand3']);
  });

  test('it takes at least one card', () => {
    expect(() => {
      duel({ F1: new ManipulationPower() }, withPiles('F')).use('F1', 'ok');
    }).toThrow('MustPick');
  });
});

describe('Triche', () => {
  test('as many cards are chosen from the deck, which is shown sorted, with those just put back', () => {
    const { game, board, use, offered } = duel({ F1: new CheatPower() }, withPiles('F'));
    use('F1', 'Hand1', 'Hand2', 'ok');
    expect(offered()).toEqual([...names(cards('Deck', 9)), 'Hand1', 'Hand2']);
    game.pick(offered().indexOf('Deck5'));
    expect(() => {
      game.stopPicking();
    }).toThrow('MustPick');
    game.pick(offered().indexOf('Hand1'));
    expect(names(board.active.hand.cards).slice(-2)).toEqual(['Deck5', 'Hand1']);
  });

  test('the computer swaps its feeblest cards, and no other', () => {
    expect(duel({ F1: new CheatPower() }, withPiles('F')).computerPlays()).toEqual([]);
    const hand = [card('Abo', { attack: 10 }), ...cards('Hand', Player.HAND_SIZE - 1)];
    const { board, computerPlays } = duel({ F1: new CheatPower() }, withPiles('F', hand));
    computerPlays();
    expect(names(board.player(0).hand.cards)).toEqual([...names(hand.slice(1)), 'Deck1']);
  });
});

describe('Confusion', () => {
  test("the opponent's hand goes into their deck, and they draw a new one", () => {
    const { board, use } = duel(
      { Mew: new ConfusionPower() },
      undefined,
      withPiles('Enemy', cards('Hand', 2)),
    );
    const before = sorted(board.opponent);
    use('Mew');
    expect(board.opponent.hand.size).toEqual(Player.HAND_SIZE);
    expect(sorted(board.opponent)).toEqual(before);
    expect(names(board.opponent.hand.cards).slice(0, 2)).not.toEqual(['Hand1', 'Hand2']);
  });

  test('the computer uses it only if it can change the hand', () => {
    const plays = (theirs: Cards) => duel({ Mew: new ConfusionPower() }, undefined, theirs).computerPlays();
    expect(plays({ hand: cards('H', 1) })).toEqual([]);
    expect(plays({ deck: cards('D', 1) })).toEqual([]);
    expect(plays(withPiles('Enemy'))).toEqual(['confusion']);
  });
});
