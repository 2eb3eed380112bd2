import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Project, ts } from 'ts-morph';
import { oneLine } from '../oneLine.js';
import { type Compilation, compiled, notChecked } from './Compilation.js';

/** A module, or the types of Node or of a test library, that cannot be found. */
const NOT_FOUND = [2307, 2580, 2582, 2591, 2592, 2593, 2688, 2792, 2882, 7016];

/** What a tsconfig.json that does not say meant before TypeScript 6. */
const UNSAID: ts.CompilerOptions = {
  strict: false,
  types: ['*'],
  skipLibCheck: true,
  noUncheckedSideEffectImports: false,
};

/** Checks the sources of a folder with its own tsconfig.json and its installed libraries. Nothing is written. */
export function compileTypeScript(folder: string, sources: readonly string[]): Compilation {
  const tsConfigFilePath = join(folder, 'tsconfig.json');
  if (!existsSync(tsConfigFilePath)) return notChecked('settings', 'tsconfig.json');
  const { error } = ts.readConfigFile(tsConfigFilePath, (path) => ts.sys.readFile(path));
  if (error) return notChecked('settings', `tsconfig.json: ${textOfDiagnostic(error)}`);
  const project = new Project({ tsConfigFilePath, defaultCompilerOptions: UNSAID });
  const program = project.getProgram().compilerObject;
  const files = sources.flatMap((path) => project.getSourceFile(join(folder, path))?.compilerNode ?? []);
  const [unusable] = project.getConfigFileParsingDiagnostics().map(({ compilerObject }) => compilerObject);
  if (unusable || files.length === 0)
    return notChecked('settings', unusable ? textOfDiagnostic(unusable) : 'tsconfig.json');
  const diagnostics = [
    ...program.getOptionsDiagnostics(),
    ...files.flatMap((file) => program.getSemanticDiagnostics(file)),
  ];
  const absent = diagnostics
    .filter(({ code }) => NOT_FOUND.includes(code))
    .map((one) => /'([^']+)'/.exec(textOfDiagnostic(one))?.[1] ?? '');
  const library = absent.find((name) => !/^\.\.?\//.test(name) || /\.(css|svg|png|json)$/.test(name));
  if (library !== undefined) return notChecked('library', library);
  return compiled(
    diagnostics.flatMap((diagnostic) => {
      const { file, start = 0 } = diagnostic;
      if (file === undefined || file.fileName.endsWith('.json')) return [];
      const line = file.getLineAndCharacterOfPosition(start).line + 1;
      return [
        {
          file: relative(folder, file.fileName).replaceAll('\\', '/'),
          line,
          message: textOfDiagnostic(diagnostic),
        },
      ];
    }),
  );
}

function textOfDiagnostic({ messageText }: ts.Diagnostic): string {
  return oneLine(ts.flattenDiagnosticMessageText(messageText, ' '));
}
