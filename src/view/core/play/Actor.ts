/** The name that `--players` gives to a seat played at the keyboard. */
export const HUMAN = 'human';

/** How the screen speaks of a seat. */
export interface Actor {
  readonly name: string;

  /** True for the only human of a game, who is addressed directly. */
  readonly isYou: boolean;
}

/** The actors, by seat. */
export type Cast = readonly Actor[];

/** "Vous piochez" or "L'ordinateur pioche". */
export function does(actor: Actor, secondPerson: string, thirdPerson: string): string {
  return `${actor.name} ${actor.isYou ? secondPerson : thirdPerson}`;
}
