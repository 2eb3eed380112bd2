/** Why a power cannot be used, or a pick cannot be made. */
export enum PowerRefusal {
  NoUser,
  NoPower,
  Spent,
  CannotPlay,
  Resting,
  NoTarget,
  NotNow,
  NothingToPick,
  WrongPick,
  MustPick,
}

/** Like `IllegalMove`, it is thrown before anything changes. */
export class IllegalPower extends Error {
  public constructor(public readonly refusal: PowerRefusal) {
    super(PowerRefusal[refusal]);
  }
}
