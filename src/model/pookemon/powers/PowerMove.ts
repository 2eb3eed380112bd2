/** The user is a slot. The target is the power's first pick, or `null` for none. */
export type UsePowerMove = Readonly<{ kind: 'use-power'; user: number; target: string | null }>;

/** A further pick of the power being used; `null` says "no more". */
export type PickMove = Readonly<{ kind: 'pick'; name: string | null }>;

export type PowerMove = UsePowerMove | PickMove;
