/** A `dormant` power has just changed hands, and wakes at its holder's next turn. */
export const POWER_STATUSES = ['unspent', 'spent', 'dormant'] as const;

export type PowerStatus = (typeof POWER_STATUSES)[number];

/** A power as a Pokémon holds it. What it does is in the catalogue, under its name. */
export type HeldPower = Readonly<{
  name: string;
  status: PowerStatus;

  /** During its owner's latest turn. */
  usesMade: number;
}>;

export function unspent(name: string): HeldPower {
  return { name, status: 'unspent', usesMade: 0 };
}

/** The same power, when a new turn starts. */
export function rested(power: HeldPower): HeldPower {
  return power.status === 'spent' ? { ...power, usesMade: 0 } : unspent(power.name);
}
