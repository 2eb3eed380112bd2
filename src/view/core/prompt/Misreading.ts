/** Why a typed line names no move. */
export type Misreading = Readonly<
  | { kind: 'unknown-word'; word: string; choices: readonly string[] }
  | { kind: 'ambiguous-word'; word: string; choices: readonly string[] }
  | { kind: 'no-such-number'; word: string; count: number }
  | { kind: 'none-in-hand'; word: string }
  | { kind: 'extra-word'; word: string }
  | { kind: 'line-too-long'; limit: number }
  | { kind: 'name-needed' }
  | { kind: 'target-needed' }
>;
