import { describe, expect, test } from '@jest/globals';
import { Game } from '../../../../src/model/pookemon/Game.js';
import { PhaseName } from '../../../../src/model/pookemon/phases/PhaseName.js';
import { Phases } from '../../../../src/model/pookemon/phases/Phases.js';
import { TurnPhase } from '../../../../src/model/pookemon/phases/TurnPhase.js';
import type { PlayerStrategy } from '../../../../src/model/pookemon/strategies/PlayerStrategy.js';
import { Board } from '../../../../src/model/pookemon/table/Board.js';
import { Player } from '../../../../src/model/pookemon/table/Player.js';
import { card, cards, names } from '../cards/card.js';
import { boardOf, type Cards, fullField } from '../table/seated.js';

/** The phases alone, with no game around them: a test sees which one each of them returns. */
function phasesOn(mine: Cards, theirs: Cards = { field: [card('Onix')] }) {
  const { board, events } = boardOf(mine, theirs);
  return { board, events, phases: new Phases(board) };
}

const secondCard: PlayerStrategy = {
  chooseCard: () => 1,
  chooseAttacker: () => 0,
  chooseTarget: () => ({ slot: 0, health: 0, matchup: 'neutral' }),
};

test('a phase refuses what it does not accept, with its own reason', () => {
  const { gameOver, placement, attack } = phasesOn({}).phases;
  expect(() => attack.place(0)).toThrow('PlacementOver');
  expect(() => placement.attack(0, 0)).toThrow('MustPlace');
  expect(() => placement.endTurn()).toThrow('MustPlace');
  expect(() => gameOver.playWith(secondCard)).toThrow('NoMoveExpected');
});

describe('the game', () => {
  /** Its phases only note what they are asked. Two go by, and the third waits for a move. */
  function noting() {
    const { board, phases } = phasesOn({});
    const notes: string[] = [];
    class NotingPhase extends TurnPhase {
      readonly name = PhaseName.Attack;
      constructor(
        readonly label: string,
        readonly next?: TurnPhase,
      ) {
        super(board, phases);
      }
      advance = () => this.note(`${this.label} advances`, this.next ?? this);
      override place = (position: number) => this.note(`place ${position}`);
      override attack = (attacker: number, target: number) => this.note(`attack ${attacker} ${target}`);
      override endTurn = () => this.note('end');
      override playWith = () => this.note('strategy');
      note(what: string, next: TurnPhase = new NotingPhase('next')): TurnPhase {
        notes.push(what);
        return next;
      }
    }
    const first = new NotingPhase('first', new NotingPhase('second', new NotingPhase('third')));
    const game = new (class extends Game {
      protected override phase: TurnPhase = first;
    })(board, phases, []);
    return { game, notes };
  }

  test('goes from phase to phase, until one waits', () => {
    const { game, notes } = noting();
    game.start();
    expect(notes).toEqual(['first advances', 'second advances', 'third advances']);
  });

  test('hands each move to the current phase, then enters the one that it returns', () => {
    const { game, notes } = noting();
    game.place(4);
    game.attack(1, 2);
    game.endTurn();
    game.playWith(secondCard);
    expect(notes).toEqual(
      ['place 4', 'attack 1 2', 'end', 'strategy'].flatMap((move) => [move, 'next advances']),
    );
  });
});

describe('before the attacks', () => {
  test('the deal fills both hands, and leads to the opening', () => {
    const { board, phases } = phasesOn({ deck: cards('A', 9) }, { deck: cards('B', 9) });
    expect(phases.deal.advance() === phases.opening).toBe(true);
    expect(board.active.hand.size).toEqual(Player.HAND_SIZE);
    expect(board.opponent.hand.size).toEqual(Player.HAND_SIZE);
  });

  test('the draw starts the turn, fills the hand, and leads to the placement', () => {
    const { events, phases } = phasesOn({ deck: cards('D', 2) });
    expect(phases.draw.advance() === phases.placement).toBe(true);
    expect(events.map(({ kind }) => kind)).toEqual(['turn-started', 'cards-drawn']);
  });

  test('the placement takes a card of the hand to the first empty slot, and no other card', () => {
    const { board, phases } = phasesOn({ field: [card('Mew')], hand: cards('H', 2) });
    expect(() => phases.placement.place(2)).toThrow('NotInHand');
    expect(phases.placement.place(1) === phases.placement).toBe(true);
    expect(names(board.active.field.slots)).toEqual(['Mew', 'H2']);
  });

  test('the placement waits while the player must place, then leads to the attacks', () => {
    const waiting = phasesOn({ hand: cards('H', 1) }).phases;
    const full = phasesOn({ field: fullField('F') }).phases;
    expect(PhaseName[waiting.placement.advance().name]).toBe('Placement');
    expect(PhaseName[full.placement.advance().name]).toBe('Attack');
  });
});

describe('an attack', () => {
  test('is played once by each Pokémon, and leads to the attack phase', () => {
    const { board, phases } = phasesOn({ field: [card('Mew')] });
    expect(phases.attack.attack(0, 0) === phases.attack).toBe(true);
    expect(() => phases.attack.attack(0, 0)).toThrow('CannotAttack');
    expect(board.opponent.field.at(0)?.health).toBe(180);
  });

  test('needs an attacker and a target', () => {
    const { phases } = phasesOn({ field: [card('Mew')] });
    expect(() => phases.attack.attack(1, 0)).toThrow('NoAttacker');
    expect(() => phases.attack.attack(0, 1)).toThrow('NoTarget');
  });

  test('may be given up, which leads to the end of the turn', () => {
    const { events, phases } = phasesOn({ field: [card('Mew')] });
    expect(phases.attack.endTurn() === phases.endOfTurn).toBe(true);
    expect(events).toEqual([{ kind: 'attacks-passed', seat: 0 }]);
  });
});

describe('the attack phase', () => {
  test('waits while a Pokémon can attack, and no longer', () => {
    const { phases } = phasesOn({ field: cards('F', 2) });
    expect(PhaseName[phases.attack.attack(0, 0).advance().name]).toBe('Attack');
    expect(PhaseName[phases.attack.attack(1, 0).advance().name]).toBe('EndOfTurn');
  });

  test('does not wait if there is nobody to attack', () => {
    const { phases } = phasesOn({ field: [card('Mew')] }, { hand: [card('Onix')] });
    expect(PhaseName[phases.attack.advance().name]).toBe('EndOfTurn');
  });

  test('ends the game as soon as a player has lost', () => {
    expect(PhaseName[phasesOn({ field: [card('Mew')] }, {}).phases.attack.advance().name]).toBe('GameOver');
  });
});

describe('the end of a turn', () => {
  test("leads to the other player's draw", () => {
    const { board, phases } = phasesOn({ field: [card('Mew')] });
    expect(PhaseName[phases.endOfTurn.advance().name]).toBe('Draw');
    expect(board.active.seat).toBe(1);
    expect(board.turn).toBe(1);
  });

  test('leads to the end of the game after too many turns, which is announced', () => {
    const { board, events, phases } = phasesOn({ field: [card('Mew')] });
    for (let turn = 0; turn < Board.STALEMATE_TURNS; turn++) board.nextTurn();
    expect(PhaseName[phases.endOfTurn.advance().advance().name]).toBe('GameOver');
    expect(events).toEqual([{ kind: 'game-ended', winner: null }]);
  });
});

test('the placement asks a strategy which card to place', () => {
  const { board, phases } = phasesOn({ hand: cards('H', 3) });
  phases.placement.playWith(secondCard);
  expect(names(board.active.field.slots)).toEqual(['H2']);
});

test('the game goes from a phase to the next, which is then the current one', () => {
  const { board, phases } = phasesOn({});
  class WaitingPhase extends TurnPhase {
    readonly name = PhaseName.GameOver;
    advance = () => this;
  }
  const game = new Game(board, phases, []);
  Object.assign(phases.deal, { advance: () => new WaitingPhase(board, phases) });
  game.start();
  expect(PhaseName[game.phaseName]).toBe('GameOver');
});

test("an attack is played by the active player's Pokémon, which the opponent's does not hurt", () => {
  const { board, phases } = phasesOn({ field: [card('Mew', { attack: 40 })] });
  phases.attack.attack(0, 0);
  expect(board.opponent.field.at(0)?.health).toBe(160);
  expect(board.active.field.at(0)?.attacksMade).toBe(1);
});

describe('under a referee who shields Onix,', () => {
  function shielded() {
    const { board, phases } = phasesOn({ field: [card('Mew')] }, { field: [card('Onix'), card('Abo')] });
    board.referee.canReach = (_, target) => target.name !== 'Onix';
    return phases;
  }

  test('an attack needs a target that can be reached', () => {
    expect(() => shielded().attack.attack(0, 0)).toThrow('NoTarget');
  });

  test('a strategy is shown only the others', () => {
    const shown: number[] = [];
    const chooseTarget: PlayerStrategy['chooseTarget'] = (targets) => {
      shown.push(...targets.map(({ slot }) => slot));
      return { slot: 1, health: 0, matchup: 'neutral' };
    };
    shielded().attack.playWith({ ...secondCard, chooseTarget });
    expect(shown).toEqual([1]);
  });
});

test('a strategy is shown the attackers, and is refused if it names none of them', () => {
  const { phases } = phasesOn({ field: [card('Mew')] });
  expect(() => phases.attack.playWith({ ...secondCard, chooseAttacker: () => 1 })).toThrow('NoAttacker');
});
