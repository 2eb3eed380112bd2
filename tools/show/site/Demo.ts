/** What happened at one stop of a recorded turn. Names are those of classes. */
export type Action = Readonly<
  | { kind: 'transition'; from: string; to: string }
  | { kind: 'notification'; event: string }
  | { kind: 'call'; pattern: string }
>;

export type TurnStep = Readonly<{
  action: Action;
  sentence: string;
  /** It ran before the turn, and what came between is left out. */
  isEarlier?: boolean;
  /** The methods that were running, as `Class.method`, the outermost first. For a transition, the last chose it. */
  calls: readonly string[];
  /** The board as the game's painter drew it at that instant, and what the program then wrote. Both are painted. */
  board: readonly string[];
  news: readonly string[];
}>;

/** The pattern that is at work at a stop. */
export function patternOf({ action }: TurnStep): string {
  if (action.kind === 'call') return action.pattern;
  return action.kind === 'transition' ? 'State' : 'Observer';
}

/** What only running a program can give. A user's code is never run, so their site has `NO_DEMO`. */
export type Demo = Readonly<{
  steps: readonly TurnStep[];
  /** The script that plays the game in a page, if it has one. */
  script: string | null;
}>;

export const NO_DEMO: Demo = { steps: [], script: null };
