/** The ways of Java that TypeScript refuses, each with how to tell it from the line and from the compiler's words. */
const HABITS = [
  ['catch', /\bcatch \(\w+ \w+\)/, /./],
  ['forEach', /\bfor \(\s*(final )?[\w<>]+ \w+ ?:/, /./],
  [
    'method',
    /^\s*(public|private|protected) (static )?(void|int|double|boolean|[A-Z][\w<>[\]]*) \w+ ?\(/,
    /./,
  ],
  [
    'field',
    /^\s*(public|private|protected) (static |final )*(int|double|boolean|[A-Z][\w<>[\]]*) \w+ ?[=;]/,
    /./,
  ],
  ['variable', /(^|[({;])\s*(final )?(int|long|float|double|boolean|char|[A-Z][\w<>[\], ]*) \w+ ?[=;]/, /./],
  ['lambda', /[\w)] ?-> /, /./],
  ['cast', /\((int|long|double)\) ?[\w(]/, /./],
  ['print', /System\.out/, /./],
  [
    'list',
    /./,
    /'(ArrayList|List)'|'(add|size|get|isEmpty|contains|stream)' does not exist on type '.*\[\]'/,
  ],
  ['equals', /./, /'equals' does not exist/],
  ['getter', /./, /is a 'get' accessor|'get[A-Z]\w*' does not exist/],
  ['this', /./, /Did you mean the (instance|static) member/],
  ['extension', /./, /need explicit file extensions|can only end with a '\.ts' extension/],
  ['importType', /./, /must be imported using a type-only import/],
  ['importValue', /./, /because it was imported using 'import type'/],
  ['override', /./, /must have an 'override' modifier/],
  ['private', /./, /is private (in type|and only accessible)|separate declarations of a private property/],
  ['readonly', /./, /because it is a read-only property/],
  ['moreParameters', /./, /same property in base type .*provides too few arguments/],
  ['signature', /./, /is not assignable to the same property in base type/],
  ['absent', /./, /possibly '(null|undefined)'|\| (null|undefined)' is not assignable/],
] as const;

export type JavaHabit = (typeof HABITS)[number][0];

export function javaHabit(line: string, complaint: string): JavaHabit | undefined {
  return HABITS.find(([, code, words]) => code.test(line) && words.test(complaint))?.[0];
}
