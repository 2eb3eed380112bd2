export type Option = Readonly<{
  name: string;

  /** What the help calls its value, such as `N`; `null` for a flag. */
  value: string | null;
  about: string;

  /** It takes all the scripts that follow it, as a shell makes of `*.js`. */
  takesFiles?: boolean;
}>;

/** How a command is called. It serves both to read a call and to write the help. */
export interface Syntax {
  readonly summary: string;

  /** What may follow the command, as the help shows it: `[GAME]`, `FILE`, or `REPO...` for several. */
  readonly operand: string | null;
  readonly options: readonly Option[];

  /** Whether the options of the chosen game are accepted too. */
  readonly takesGameOptions?: boolean;
}
