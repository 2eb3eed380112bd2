import { join, posix, relative, resolve } from 'node:path';
import { Project, ts } from 'ts-morph';
import { reachable } from '../../../read/code/reachable.js';
import { lineOf } from '../../../read/code/syntax.js';
import type { CompilerComplaint } from './Verdict.js';

/** TypeScript's complaint about a file that is not in `src/`, as those of an exercise need not be. */
const OUTSIDE_ROOT = 6059;

const NO_EXTENSION = 'Relative import paths need explicit file extensions in ECMAScript imports.';

/** The tests run without the types being read. This compiler stays loaded, so that a second check is quick. */
export class TypeChecker {
  private readonly project: Project;
  private readonly settings: string;

  public constructor(private readonly folder: string) {
    this.settings = join(folder, 'tsconfig.json');
    this.project = new Project({ tsConfigFilePath: this.settings });
  }

  /** Why the compiler cannot start from this tsconfig.json, or `null` if it can. */
  public static faultIn(settings: string): string | null {
    const { error } = ts.readConfigFile(settings, (path) => ts.sys.readFile(path));
    return error ? ts.flattenDiagnosticMessageText(error.messageText, ' ') : null;
  }

  /** In the sources and in these `others`. */
  public complaints(others: readonly string[]): CompilerComplaint[] {
    for (const file of this.project.getSourceFiles()) file.refreshFromFileSystemSync();
    this.project.addSourceFilesFromTsConfig(this.settings);
    for (const path of others) this.project.addSourceFileAtPathIfExists(join(this.folder, path));
    const complaints = this.diagnostics().map(({ file, start, messageText }) => ({
      file: this.pathOf(file),
      line: file ? lineOf(file, start ?? 0) : 1,
      message: ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\s+/g, ' '),
    }));
    return [...complaints, ...this.bareImports()];
  }

  /** A file, then those that it imports however far, short of the `given` ones. Call `complaints` first. */
  public filesBehind(path: string, given: readonly string[]): string[] {
    const importsOf = (importer: string): string[] =>
      this.specifiersIn(importer)
        .map(({ text }) => posix.join(posix.dirname(importer), text.replace(/(\.[jt]s)?$/, '.ts')))
        .filter((imported) => !given.includes(imported));
    return [...reachable([path], importsOf)];
  }

  /** `tsc` refuses them, but ts-morph does not tell its compiler that the files are ES modules. */
  private bareImports(): CompilerComplaint[] {
    const files = this.project.getProgram().compilerObject.getSourceFiles();
    return files
      .filter((file) => /^(src|exercises)\//.test(this.pathOf(file)))
      .flatMap((file) =>
        this.specifiersIn(this.pathOf(file))
          .filter(({ text }) => posix.extname(text) === '')
          .map(({ end }) => ({ file: this.pathOf(file), line: lineOf(file, end), message: NO_EXTENSION })),
      );
  }

  /** The relative paths that a file imports. */
  private specifiersIn(path: string): ts.StringLiteral[] {
    const file = this.project.getProgram().compilerObject.getSourceFile(resolve(this.folder, path));
    return (file?.statements ?? [])
      .flatMap((statement) =>
        ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)
          ? (statement.moduleSpecifier ?? [])
          : [],
      )
      .filter(ts.isStringLiteral)
      .filter(({ text }) => text.startsWith('.'));
  }

  /** The first syntax error of a file comes alone: the errors that follow from it would mislead. */
  private diagnostics(): ts.Diagnostic[] {
    const program = this.project.getProgram().compilerObject;
    const syntax = program
      .getSourceFiles()
      .flatMap((file) => program.getSyntacticDiagnostics(file).slice(0, 1));
    const isSource = (file?: ts.SourceFile): boolean => this.pathOf(file).startsWith('src/');
    if (syntax.some(({ file }) => isSource(file))) return syntax;
    const isTold = ({ file, code }: ts.Diagnostic): boolean =>
      !syntax.some((error) => error.file === file) && (code !== OUTSIDE_ROOT || isSource(file));
    return [...syntax, ...program.getSemanticDiagnostics().filter(isTold)];
  }

  private pathOf(file: ts.SourceFile | undefined): string {
    return file ? relative(this.folder, file.fileName).replaceAll('\\', '/') : 'tsconfig.json';
  }
}
