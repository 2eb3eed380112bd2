import { join, relative } from 'node:path';
import { Project, ts } from 'ts-morph';
import { lineOf } from '../../../read/code/syntax.js';
import type { CompilerComplaint } from './Verdict.js';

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

  /** In the sources and in these `others`. A syntax error comes alone: the type errors that follow from it would mislead. */
  public complaints(others: readonly string[]): CompilerComplaint[] {
    for (const file of this.project.getSourceFiles()) file.refreshFromFileSystemSync();
    this.project.addSourceFilesFromTsConfig(this.settings);
    for (const path of others) this.project.addSourceFileAtPathIfExists(join(this.folder, path));
    const program = this.project.getProgram().compilerObject;
    const syntax = program.getSyntacticDiagnostics();
    const isSound = !syntax.some(({ file }) => relative(this.folder, file.fileName).startsWith('src'));
    const types = isSound ? program.getSemanticDiagnostics() : [];
    const isUnreadable = (file?: ts.SourceFile): boolean => syntax.some((error) => error.file === file);
    return [...syntax, ...types.filter(({ file }) => !isUnreadable(file))].map(
      ({ file, start, messageText }) => ({
        file: file ? relative(this.folder, file.fileName).replaceAll('\\', '/') : 'tsconfig.json',
        line: file ? lineOf(file, start ?? 0) : 1,
        message: ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\s+/g, ' '),
      }),
    );
  }
}
