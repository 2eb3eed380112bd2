/** How the writing of a save went. */
export type SaveReport = Readonly<
  | { kind: 'saved'; path: string }
  /** Another game wrote to the usual file, so this one now has a file of its own. */
  | { kind: 'moved'; path: string }
  | { kind: 'failed'; problem: string }
>;
