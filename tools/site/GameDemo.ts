/** What happened at one step of a turn. Names are those of classes, as the tracer reports them. */
export type Action = Readonly<
  | { kind: 'transition'; from: string; to: string; whose?: string | undefined }
  | { kind: 'notification'; event: string }
  | { kind: 'move'; by: string; move: object }
  | { kind: 'decision' | 'creation'; by: string }
  | { kind: 'call'; pattern: string }
>;

export type TurnStep = Readonly<{
  action: Action;
  sentence: string;

  /** It ran before the turn, and what came between is left out. */
  isEarlier?: boolean;

  /** The methods that were running, as `Class.method`, the outermost first. */
  calls: readonly string[];

  /** The board as the game's painter drew it at that instant, and what the journal then wrote. Both are painted. */
  board: readonly string[];
  news: readonly string[];
}>;

/** What the site shows of a game that only running it can give. */
export type GameDemo = Readonly<{
  title: string;
  summary?: string;

  /** Empty for a game that has no turns. */
  steps: readonly TurnStep[];

  /** The script that plays the game in a page, if it has one. */
  script: string | null;
}>;
