/** The name that `--players` gives to a seat played at the keyboard. */
export const HUMAN = 'human';

/** How the screen speaks of a seat. */
export interface SeatName {
  readonly name: string;

  /** True for the only human of a game, who is addressed directly. */
  readonly isYou: boolean;
}

/** The actors, by seat. */
export type Cast = readonly SeatName[];

/** "Vous piochez" or "L'ordinateur pioche". */
export function does(actor: SeatName, secondPerson: string, thirdPerson: string): string {
  return `${actor.name} ${actor.isYou ? secondPerson : thirdPerson}`;
}
