export interface UnoSettings {
  readonly targetScore: number;

  /** The call must come with the card: no late one is asked for. */
  readonly strictUno: boolean;
}
