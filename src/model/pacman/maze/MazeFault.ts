export const MAZE_SIZE = { min: 3, max: 60 } as const;

/** What is wrong with a maze. `line` counts the lines of its file, or its rows, from 1; `column` its tiles. */
export type MazeFault = Readonly<
  { line: number } & (
    | { kind: 'wrong-size'; width: number; height: number }
    | { kind: 'wrong-height'; found: number; expected: number }
    | { kind: 'wrong-width'; found: number; expected: number }
    | { kind: 'unknown-sign'; column: number; sign: string }
    | { kind: 'no-dot' }
    | { kind: 'dot-out-of-reach'; column: number }
    | { kind: 'second-start'; column: number }
    | { kind: 'bad-door'; column: number }
    | { kind: 'bad-house'; column: number }
  )
>;
