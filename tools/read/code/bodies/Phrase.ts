// The inside of methods, in one form for Java and TypeScript, so that what reads it is written once.

/** What stands in `name`, `type` and `parts` is given beside each kind. */
export type PhraseKind =
  | 'nothing'
  | 'this'
  | 'super'
  | 'null'
  | 'text' // name: its characters
  | 'literal' // name: a number or a boolean
  | 'name' // name
  | 'member' // name; parts: whose
  | 'index' // parts: the collection, the key
  | 'call' // name, empty when a function value is called; parts: whose, then the arguments
  | 'new' // type; parts: the arguments, then the methods of an anonymous class
  | 'list' // parts: the items
  | 'spread' // parts: the collection
  | 'lambda' // parts: a `declare` for each parameter, then the body
  | 'declare' // name, type; parts: its first value, if any
  | 'assign' // name: the operator; parts: the target, the value
  | 'equals' // parts: both sides of `==` or `!=`
  | 'either' // parts: the values that it may take
  | 'is' // type; parts: what is tested
  | 'cast' // type; parts: what is cast
  | 'return' // parts: the value, if any
  | 'throw'
  | 'if' // parts: the condition, then the branches
  | 'switch' // parts: the subject, then the cases
  | 'case' // parts: a `list` of labels, then the statements
  | 'each' // parts: a `declare`, the collection, the body
  | 'loop'
  | 'group'; // name: its operator, if any; parts: whatever it holds

export type Phrase = Readonly<{
  kind: PhraseKind;
  name: string;
  type: string;
  line: number;
  parts: readonly Phrase[];
}>;

/** An `initializer` gives a field its first value, as an assignment. A `getter` is TypeScript's. */
export type Routine = Readonly<{
  kind: 'method' | 'getter' | 'constructor' | 'initializer';
  name: string;
  line: number;
  isStatic: boolean;
  parameters: readonly Readonly<{ name: string; type: string }>[];
  body: Phrase;
}>;

/** The code of the type of that name and line. A file's free functions have a body with no name. */
export type ClassBody = Readonly<{
  name: string;
  line: number;

  /** The class that it extends, as written: it may be a library's. */
  base: string;
  routines: readonly Routine[];
}>;

/** Deeper than anybody nests by hand, and far from the end of the stack. What is deeper is not read. */
export const DEEPEST = 200;

export const NOTHING: Phrase = { kind: 'nothing', name: '', type: '', line: 0, parts: [] };

export function phrase(
  kind: PhraseKind,
  line: number,
  parts: readonly Phrase[] = [],
  { name = '', type = '' }: Partial<Pick<Phrase, 'name' | 'type'>> = {},
): Phrase {
  return { kind, name, type, line, parts };
}

/** `this.name = value`. */
export function fieldAssignment(name: string, line: number, value: Phrase): Phrase {
  const field = phrase('member', line, [phrase('this', line)], { name });
  return phrase('assign', line, [field, value], { name: '=' });
}

/** It and all that it holds, in the order of the text. */
export function phrasesIn(root: Phrase, found: Phrase[] = []): Phrase[] {
  found.push(root);
  for (const part of root.parts) phrasesIn(part, found);
  return found;
}
