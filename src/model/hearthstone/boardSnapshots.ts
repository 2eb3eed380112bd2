// Between a board and its snapshot. The rules know nothing of saving, so this writes their private fields with
// brackets, which the compiler checks: it is what reflection does for a serialiser in Java.
import type { Subject } from '../../patterns/observer/Subject.js';
import { itemAt } from '../core/lists.js';
import { Random } from '../core/Random.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';
import { AuraKeeper } from './minions/AuraKeeper.js';
import { Minion } from './minions/Minion.js';
import { Board } from './players/Board.js';
import type { Kit } from './players/Kit.js';
import type { Player } from './players/Player.js';
import type { MinionSnapshot, PlayerSnapshot, Snapshot } from './Snapshot.js';

export function boardSnapshot(board: Board): Snapshot {
  return {
    turn: board.turn,
    activeSeat: board.active.seat,
    firstSeat: board.firstSeat,
    players: board.players.map(playerSnapshot),
    random: board.random.state(),
  };
}

/** Tells no observer: going back to a position is no move. */
export function restoreBoard(snapshot: Snapshot, kit: Kit, events: Subject<HearthstoneEvent>): Board {
  const board = new Board(snapshot.firstSeat, new Random(snapshot.random), kit, events);
  board['activeSeat'] = snapshot.activeSeat;
  board['turnNumber'] = snapshot.turn;
  for (const player of board.players) restorePlayer(player, itemAt(snapshot.players, player.seat), kit);
  return board;
}

function playerSnapshot(player: Player): PlayerSnapshot {
  return {
    status: player.status,
    hero: player.heroName,
    health: player.life.health,
    armour: player.life.armour,
    mana: player.mana.left,
    maxMana: player.mana.max,
    hasUsedPower: player.hasUsedPower,
    hand: player.hand.cards.map((card) => card.name),
    field: player.field.minions.map(minionSnapshot),
  };
}

function restorePlayer(player: Player, snapshot: PlayerSnapshot, kit: Kit): void {
  player['machine'].restore(snapshot.status);
  if (snapshot.hero !== null) player.choose(snapshot.hero);
  player.life['healthLeft'] = snapshot.health;
  player.life['armourLeft'] = snapshot.armour;
  player.mana['unspent'] = snapshot.mana;
  player.mana['crystals'] = snapshot.maxMana;
  player.hasUsedPower = snapshot.hasUsedPower;
  player.hand.add(snapshot.hand.map((name) => player.hero.createCard(name)));
  player.field['row'] = snapshot.field.map((minion) => restoreMinion(minion, kit));
  new AuraKeeper(kit.rules).spreadOver(player.field.minions);
}

function minionSnapshot({ name, health, effects, readiness }: Minion): MinionSnapshot {
  return { name, health, blessings: effects.filter((effect) => effect === 'blessing').length, readiness };
}

function restoreMinion(snapshot: MinionSnapshot, kit: Kit): Minion {
  const minion = new Minion(snapshot.name, kit);
  minion['healthLeft'] = snapshot.health;
  minion['machine'].restore(snapshot.readiness);
  for (let count = 0; count < snapshot.blessings; count++) minion.bless();
  return minion;
}
