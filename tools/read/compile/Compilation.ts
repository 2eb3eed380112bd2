export type CompilerError = Readonly<{ file: string; line: number; message: string }>;

/** Why nothing can be said: `detail` names the library, or quotes the compiler. */
export type Doubt = Readonly<{
  kind: 'not-asked' | 'no-jdk' | 'old-jdk' | 'library' | 'settings';
  detail: string;
}>;

export type Compilation = Readonly<{
  verdict: 'compiles' | 'fails' | 'not-checked';
  errors: readonly CompilerError[];
  doubt: Doubt | null;
}>;

export function compiled(errors: readonly CompilerError[]): Compilation {
  return { verdict: errors.length > 0 ? 'fails' : 'compiles', errors, doubt: null };
}

export function notChecked(kind: Doubt['kind'], detail: string = ''): Compilation {
  return { verdict: 'not-checked', errors: [], doubt: { kind, detail } };
}
