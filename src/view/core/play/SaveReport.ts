/** How the writing of a save went. One that `isShortened` has its position, and not the moves that led there. */
export type SaveReport = Readonly<
  | { kind: 'saved'; path: string; isShortened?: true }
  /** Another game wrote to the usual file, so this one now has a file of its own. */
  | { kind: 'moved'; path: string; isShortened?: true }
  | { kind: 'failed'; problem: string }
>;
