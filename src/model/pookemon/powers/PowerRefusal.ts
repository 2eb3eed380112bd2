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
