import { Chance } from '../../../../src/model/core/Chance.js';
import type { TurnPhase } from '../../../../src/model/pookemon/phases/TurnPhase.js';
import { Fighter } from '../../../../src/model/pookemon/powers/Fighter.js';
import { HeldPower } from '../../../../src/model/pookemon/powers/HeldPower.js';
import { Ledger } from '../../../../src/model/pookemon/powers/Ledger.js';
import { PoweredPhases } from '../../../../src/model/pookemon/powers/phases/PoweredPhases.js';
import type { Power } from '../../../../src/model/pookemon/powers/Power.js';
import { PoweredBoard } from '../../../../src/model/pookemon/powers/PoweredBoard.js';
import { PoweredGame } from '../../../../src/model/pookemon/powers/PoweredGame.js';
import { PoweredPlayer } from '../../../../src/model/pookemon/powers/PoweredPlayer.js';
import type { PowerEvent } from '../../../../src/model/pookemon/powers/PowerEvent.js';
import { EagerStrategy } from '../../../../src/model/pookemon/powers/strategies/EagerStrategy.js';
import { ClassicStrategy } from '../../../../src/model/pookemon/strategies/ClassicStrategy.js';
import type { BoardEvent } from '../../../../src/model/pookemon/table/BoardEvent.js';
import type { Player } from '../../../../src/model/pookemon/table/Player.js';
import { card, names } from '../cards/card.js';
import { type Cards, seated } from '../table/seated.js';

/** A board on which the Pokémon of these names hold these powers. */
export function poweredBoard(holders: Record<string, Power>, mine: Cards, theirs: Cards) {
  const all = [mine, theirs]
    .flatMap((side) => Object.values(side).flat())
    .filter((pokemon) => pokemon !== null);
  const fighters = all.map((pokemon) => {
    const power = holders[pokemon.name];
    return new Fighter(pokemon, power ? new HeldPower(power) : null);
  });
  const players = [seated(new PoweredPlayer(0, []), mine), seated(new PoweredPlayer(1, []), theirs)] as const;
  return new PoweredBoard(players, 0, new Ledger(fighters), Chance.fromSeed(1));
}

/** Seat 0 starts turn 1. Unless a test says otherwise, Mew and Abo face Onix and Stari. Moves go by name. */
export function duel(
  holders: Record<string, Power>,
  mine: Cards = { field: [card('Mew'), card('Abo')] },
  theirs: Cards = { field: [card('Onix'), card('Stari')] },
) {
  const board = poweredBoard(holders, mine, theirs);
  const phases = new PoweredPhases(board, new EagerStrategy());
  const events: (BoardEvent | PowerEvent)[] = [];
  const observers = [{ update: (event: BoardEvent | PowerEvent) => events.push(event) }];
  const game = new (class extends PoweredGame {
    protected override phase: TurnPhase = phases.draw;
  })(board, phases, observers, observers);
  board.switchPlayer();
  board.nextTurn();
  game.start();

  const slotOf = (name: string, player: Player) =>
    player.field.slots.findIndex((pokemon) => pokemon?.name === name);
  const fighter = (name: string) => board.ledger.fighter(card(name));
  const offered = () => names(game.choice()?.candidates ?? []);
  const health = (name: string) => fighter(name).pokemon.health;
  return {
    game,
    board,
    events,
    fighter,
    offered,
    health,
    field: (seat: number) => names(board.player(seat).field.slots),

    /** Uses a power, and makes these picks; « ok » is "no more". */
    use: (user: string, ...picks: string[]) => {
      game.usePower(slotOf(user, board.active));
      for (const pick of picks) {
        if (pick === 'ok') game.stopPicking();
        else game.pick(offered().indexOf(pick));
      }
    },

    /** Attacks, and returns the damage. */
    hit: (attacker: string, target: string) => {
      const before = events.length;
      game.attack(slotOf(attacker, board.active), slotOf(target, board.opponent));
      return events.slice(before).find((event) => event.kind === 'attacked')?.damage;
    },

    /** Passes until this turn has started. */
    skipTo: (turn: number) => {
      while (board.turn < turn) game.endTurn();
    },

    /** The computer plays the rest of this turn. Returns the powers that it used. */
    computerPlays: () => {
      const turn = board.turn;
      const before = events.length;
      while (board.turn === turn && !game.isOver()) game.playWith(new ClassicStrategy(board.chance));
      return events
        .slice(before)
        .filter((event) => event.kind === 'power-used')
        .map((event) => [event.power, ...event.targets].join(' '));
    },
  };
}
