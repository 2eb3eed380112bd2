/** Why a part of the archive is not made. The rest is. */
export type Shortfall = Readonly<
  | { kind: 'no-browser' }
  | { kind: 'wrong-browser'; browser: string }
  | { kind: 'not-printed'; browser: string; detail: string }
  | { kind: 'not-a-text'; path: string }
  | { kind: 'not-drawn'; path: string; detail: string }
  | { kind: 'no-entry' }
  | { kind: 'name-taken'; path: string; instead: string }
>;
