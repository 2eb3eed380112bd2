import { textOfBytes } from '../../../read/textOfBytes.js';
import type { Repository } from '../../../read/git/Repository.js';

/** A class, an interface or an enum. */
export type NamedClass = Readonly<{ name: string; file: string }>;

export type ClassChanges = Readonly<{ added: readonly NamedClass[]; removed: readonly NamedClass[] }>;

const SOURCE = /^src\/.*(?<!\.d|\.test)\.ts$/;

/** Those of a commit or a tree, or `null` if their code has a syntax error. */
export async function classesOf(repository: Repository, commit: string): Promise<NamedClass[] | null> {
  const files = await repository.filesOf(commit, (path) => SOURCE.test(path));
  const { Project } = await import('ts-morph'); // Slow to load, and neither `--help` nor a refusal needs it.
  const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  const classes = files.flatMap(({ path, content }) => {
    const code = project.createSourceFile(path, textOfBytes(content));
    const declarations = [...code.getClasses(), ...code.getInterfaces(), ...code.getEnums()];
    return declarations.map((declaration) => ({
      name: declaration.getName() ?? code.getBaseNameWithoutExtension(),
      file: path,
    }));
  });
  return project.getProgram().getSyntacticDiagnostics().length === 0 ? classes : null;
}

export function classChanges(before: readonly NamedClass[], after: readonly NamedClass[]): ClassChanges {
  const appeared = missingFrom(before, after);
  const vanished = missingFrom(after, before);
  // A class that vanishes from one file and appears in another has only moved.
  return {
    added: appeared.filter(({ name }) => !vanished.some((type) => type.name === name)),
    removed: vanished.filter(({ name }) => !appeared.some((type) => type.name === name)),
  };
}

function missingFrom(others: readonly NamedClass[], classes: readonly NamedClass[]): NamedClass[] {
  return classes.filter(
    ({ name, file }) => !others.some((other) => other.name === name && other.file === file),
  );
}
