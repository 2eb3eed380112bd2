import { join, relative } from 'node:path';
import { Project, ts } from 'ts-morph';
import { lineOf } from '../../../read/code/syntax.js';
import type { CompilerComplaint } from './Verdict.js';

/** TypeScript's complaint about a file that is not in `src/`, as those of an exercise need not be. */
const OUTSIDE_ROOT = 6059;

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
    return this.diagnostics().map(({ file, start, messageText }) => ({
      file: this.pathOf(file),
      line: file ? lineOf(file, start ?? 0) : 1,
      message: ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\s+/g, ' '),
    }));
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
