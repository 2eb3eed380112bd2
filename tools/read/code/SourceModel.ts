// What is known of a folder of TypeScript or Java, as plain data. Paths are relative to that folder, with `/`.
import type { ClassBody } from './bodies/Phrase.js';

/** `file#Name`: two types of one name in different files stay two. */
export type TypeId = string;

/** `data` is a record, or an alias of a union of records. A union of literals is an `enum`. */
export type TypeKind = 'class' | 'abstract class' | 'interface' | 'enum' | 'data';

export type Visibility = 'public' | 'protected' | 'package' | 'private';

export type Parameter = Readonly<{ name: string; type: string }>;

export type Member = Readonly<{
  /** A getter and its setter are one `accessor`. */
  kind: 'field' | 'accessor' | 'constructor' | 'method';
  name: string;
  visibility: Visibility;
  isStatic: boolean;
  isAbstract: boolean;
  isReadonly: boolean;
  isOptional: boolean;

  /** Java's `@Override`, which is all that tells of a library's method. */
  overrides?: boolean;

  /** A method of a Java interface that has a body. */
  isDefault?: boolean;
  typeParameters: readonly string[];
  parameters: readonly Parameter[];

  /** Of the value, or of the result. Empty for a constructor. */
  type: string;

  /** Where it is declared, without its comment. A record's field has none: it may come from another alias. */
  lines?: Readonly<{ line: number; endLine: number }>;
}>;

/** A member of which nothing is said, to build the others on. */
export const PLAIN_FIELD = {
  kind: 'field',
  visibility: 'public',
  isStatic: false,
  isAbstract: false,
  isReadonly: false,
  isOptional: false,
  typeParameters: [],
  parameters: [],
  type: '',
} as const;

/** A pattern tag, with the sentence that follows it. */
export type PatternRole = Readonly<{
  pattern: string;
  role: string;
  sentence: string;

  /** No tag says so: it was found in the code. */
  isFound?: boolean;
}>;

export type SourceType = Readonly<{
  id: TypeId;
  name: string;
  kind: TypeKind;
  file: string;

  /** Java's, which need not be the file's folder. */
  package?: string;

  /** Of the declaration, without its comment; counted from 1. */
  line: number;
  endLine: number;
  typeParameters: readonly string[];
  members: readonly Member[];

  /** The members that a library writes for it, as Lombok does. */
  supplied?: readonly Member[];

  /** The members of an enum, or the variants of a union. */
  literals: readonly string[];
  roles: readonly PatternRole[];
}>;

export type Inheritance = Readonly<{
  kind: 'generalisation' | 'realisation';
  from: TypeId;
  to: TypeId;
  typeArguments: readonly string[];
}>;

export type Association = Readonly<{
  kind: 'association' | 'aggregation' | 'composition';
  from: TypeId;
  to: TypeId;
  field: Member;
  multiplicity: string;
  typeArguments: readonly string[];
  isInjected: boolean;
}>;

/** A `use` is a mention in a signature. An `injection` is an injected parameter that is no field. */
export type Dependency = Readonly<{
  kind: 'creation' | 'injection' | 'use';
  from: TypeId;
  to: TypeId;

  /** It calls a static method, which no signature shows. */
  isCall?: boolean;
}>;

export type Relation = Inheritance | Association | Dependency;

/** `name` is the enum's member. */
export type MachineState = Readonly<{ name: string; classes: readonly TypeId[] }>;

/** `trigger` is the method of the class `by` that names the successor. Staying in a state is no transition. */
export type Transition = Readonly<{
  by: TypeId;
  from: string;
  to: string;
  trigger: string;
  guard: string | null;
}>;

/** Named after the enum of its states, or else after their base class. The first is the initial one. */
export type Machine = Readonly<{
  name: string;
  file: string;
  states: readonly MachineState[];
  transitions: readonly Transition[];
}>;

/** The names that a file takes from outside the program: surely, or perhaps, as after `import javax.swing.*`. */
export type Borrowings = Readonly<Record<'sure' | 'possible', readonly string[]>>;

/** `names` are the identifiers that it uses. */
export type SourceFile = Readonly<{
  path: string;
  imports: readonly string[];
  names: readonly string[];
  borrowings: Borrowings;
  bodies: readonly ClassBody[];
}>;

export type SourceModel = Readonly<{
  files: readonly SourceFile[];
  types: readonly SourceType[];
  relations: readonly Relation[];
  machines: readonly Machine[];
}>;
