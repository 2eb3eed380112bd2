import { injectable } from 'inversify';
import { itemAt } from '../../core/lists.js';
import type { Random } from '../../core/Random.js';
import { boxWithout, isNumberCard } from './box.js';
import { Phase } from './Phase.js';
import { handOf, placedCards, type Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

/** Sets the table for a new game, a scenario or an imagined game. */
@injectable()
export class Dealer {
  /** The first dealer is drawn at random. The hands are dealt by the first phase, as in every later round. */
  public newGame(seats: number, random: Random): Snapshot {
    const players = Array.from({ length: seats }, () => ({ hand: [] }));
    const firstDealer = random.between(0, seats - 1);
    return this.complete({ phase: Phase.Deal, turn: 0, firstDealer, players }, random);
  }

  /** Fills the holes of a scenario. Unless it says otherwise, seat 0 is about to play on a number card. */
  public complete(scenario: Scenario, random: Random): Snapshot {
    const { phase = Phase.Turn, turn = 1, activeSeat = 0, direction = 1, idlePasses = 0 } = scenario;
    const { firstDealer = scenario.players.length - 1, firstSeat = activeSeat } = scenario;
    const { rounds = [], drawPile = [] } = scenario;
    const spare = random.shuffle(boxWithout(placedCards(scenario)));
    const discardPile = scenario.discardPile ?? spare.splice(spare.findIndex(isNumberCard), 1);
    const players = scenario.players.map((player) => ({
      hand: handOf(player).map((card) => card ?? itemAt(spare.splice(-1), 0)),
      drewOn: player.drewOn ?? [],
    }));
    const cardsLeft = itemAt(players, activeSeat).hand.length;
    const catchersLeft = phase === Phase.Catch ? players.length - 1 : 0;
    const usualPending = { colour: null, target: null, cardsLeft, extraDraws: 0, catchersLeft };
    return {
      phase,
      turn,
      activeSeat,
      direction,
      firstDealer,
      firstSeat,
      idlePasses,
      shortTurns: scenario.shortTurns ?? 0,
      players,
      drawPile: [...drawPile, ...spare],
      discardPile,
      rounds,
      pending: scenario.pending ? { ...usualPending, ...scenario.pending } : null,
      random: scenario.random ?? random.state(),
    };
  }
}
