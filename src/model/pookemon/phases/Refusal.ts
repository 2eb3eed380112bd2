/** Why a move is illegal. The model holds no sentence: the view finds the words. */
export enum Refusal {
  NoMoveExpected,
  MustPlace,
  PlacementOver,
  NotInHand,
  NoAttacker,
  CannotAttack,
  NoTarget,
}
