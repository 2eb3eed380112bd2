import { Chance } from '../../../src/model/core/Chance.js';
import type { BoardEvent } from '../../../src/model/uno/BoardEvent.js';
import type { CardName } from '../../../src/model/uno/cards/faces.js';
import { Game } from '../../../src/model/uno/Game.js';
import { Phases } from '../../../src/model/uno/phases/Phases.js';
import { ClassicRulesFactory } from '../../../src/model/uno/rules/ClassicRulesFactory.js';
import { Mode } from '../../../src/model/uno/rules/Mode.js';
import { freshBoard } from './freshBoard.js';
import { type Answer, ScriptedPlayer } from './ScriptedPlayer.js';

export const A = 0;
export const B = 1;
export const C = 2;
export const D = 3;

/** A game whose cards are dealt. */
export function newGame(seed: number, seats: number, mode = Mode.Standard) {
  const board = freshBoard();
  const answers: Answer[] = [];
  const events: BoardEvent[] = [];
  const phases = new Phases(board);
  const game = new TestGame(board, phases, [{ update: (event) => events.push(event) }]);
  const players = Array.from({ length: seats }, (_, seat) => new ScriptedPlayer(seat, answers));
  game.start(players, new ClassicRulesFactory().create(mode, seats), Chance.fromSeed(seed));
  return {
    game,
    board,
    events,
    sizes: () => players.map((player) => player.hand.size),
    top: () => board.top.name,
    moment: () => game.moment(),

    /** Gives these answers, to whoever is asked. */
    async play(...given: Answer[]) {
      answers.push(...given);
      while (answers.length > 0) await game.playNextMove();
      return this;
    },
  };
}

/**
 * A game in which A is to play on `top`. A hand is its cards ("red 5, wild"), or a number of yellow 1s.
 * The draw pile is given from the top down.
 */
export function scene(
  top: CardName,
  hands: (string | number)[],
  { drawPile = 20, mode = Mode.Standard }: { drawPile?: string | number; mode?: Mode } = {},
) {
  const table = newGame(1, hands.length, mode);
  const { board } = table;
  const cardsOf = (cards: string | number) => {
    const names = typeof cards === 'number' ? new Array<string>(cards).fill('yellow 1') : cards.split(', ');
    return names.map((name) => board.rules.cards.named(name as CardName));
  };
  for (const [seat, hand] of hands.entries()) board.player(seat).hand.replaceWith(cardsOf(hand));
  board.discardPile.replaceWith(cardsOf(top));
  board.drawPile.replaceWith(cardsOf(drawPile).reverse());
  board.order.startFrom(A);
  table.game.goToTurn();
  table.events.length = 0;
  return table;
}

class TestGame extends Game {
  /** Who must act, and in which phase. */
  moment() {
    return [this.phase.actor.seat, this.phase.constructor.name];
  }

  goToTurn() {
    this.enter(this.phases.turn);
  }
}
