export interface UnoSettings {
  readonly targetScore: number;

  /** The call must be typed with the card: the prompt does not ask for it. */
  readonly strictUno: boolean;
}
