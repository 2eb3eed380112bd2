import type { Seat } from '../../../model/core/Seat.js';
import { excerpt } from '../text/printable.js';
import { type SeatName, type Cast, HUMAN } from './Cast.js';
import type { PlayMessages } from './PlayMessages.js';

const STRATEGY_NAME_LIMIT = 12;

export function humanSeats(players: readonly string[]): Seat[] {
  return players.flatMap((player, seat) => (player === HUMAN ? [seat] : []));
}

/** Names the seats as simply as keeps them apart. */
export function castOf(players: readonly string[], messages: PlayMessages): Cast {
  const humans = humanSeats(players).length;
  return players.map((player, seat): SeatName => {
    if (player === HUMAN)
      return { name: humans === 1 ? messages.you : messages.player(seat + 1), isYou: humans === 1 };
    if (humans === 0) return { name: `${messages.player(seat + 1)} (${shortName(player)})`, isYou: false };
    const isOnlyComputer = players.length - humans === 1;
    return { name: isOnlyComputer ? messages.computer : messages.computerAt(seat + 1), isYou: false };
  });
}

/** A strategy's name, or the name of its file. */
function shortName(player: string): string {
  return excerpt(player.replace(/^.*[\\/]/, ''), STRATEGY_NAME_LIMIT);
}
