/**
 * @pattern TypeObject TypeObject
 * A kind of shot is data.
 */
export interface ShotType {
  readonly name: string;
  readonly damage: number;
  /** The ticks for which it chills its victim. */
  readonly chill?: number;
}
