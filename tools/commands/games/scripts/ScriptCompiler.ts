import type { BuildOptions, Message, Plugin } from 'esbuild';
import { inject, injectable } from 'inversify';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isContainer } from '../../../../src/model/core/plainData.js';
import { Disk } from '../../../../src/storage/core/Disk.js';
import { FILE_MESSAGES, type FileMessages } from '../../../../src/storage/core/FileMessages.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { excerpt } from '../../../../src/view/core/text/printable.js';
import type { CompiledScript } from './CompiledScript.js';

const OPTIONS = {
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  // The running program supplies itself, so the file works in a folder where nothing is installed.
  external: ['pookemon', 'pookemon/*'],
  // A file means the same whatever tsconfig.json stands near it.
  tsconfigRaw: { compilerOptions: { experimentalDecorators: true, alwaysStrict: true } },
  outfile: 'script.js',
  sourcemap: 'external',
  sourcesContent: false,
  write: false,
  metafile: true,
  logLevel: 'silent',
} as const satisfies BuildOptions;

/** Turns a TypeScript or JavaScript file into a script, in memory. Types are dropped, not checked. */
@injectable()
export class ScriptCompiler {
  public constructor(
    @inject(Disk) private readonly disk: Disk,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
  ) {}

  public async compile(path: string): Promise<CompiledScript> {
    this.disk.read(path); // A missing file is told in the same words as any other.
    const { build } = await import('esbuild'); // A game without a user's file must not wait for it.
    const { outputFiles, metafile } = await build({
      ...OPTIONS,
      entryPoints: [resolve(path)],
      define: this.whereabouts(resolve(path)),
      plugins: [this.anyEncoding()],
    }).catch((failure: unknown) => {
      throw this.isBuildFailure(failure) ? this.explain(path, failure.errors[0]) : failure;
    });
    const output = (extension: string): string =>
      outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';
    const imports = Object.values(metafile.outputs).flatMap((file) => file.imports.map((item) => item.path));
    return { path, code: output('.js'), sourceMap: output('.map'), imports };
  }

  /** What Node tells a module about its own place. */
  private whereabouts(path: string): Record<string, string> {
    const file = JSON.stringify(path);
    const folder = JSON.stringify(dirname(path));
    return {
      'import.meta.url': JSON.stringify(pathToFileURL(path).href),
      'import.meta.filename': file,
      'import.meta.dirname': folder,
      __filename: file,
      __dirname: folder,
    };
  }

  /** esbuild alone would read nothing but UTF-8. */
  private anyEncoding(): Plugin {
    return {
      name: 'any-encoding',
      setup: (builder) => {
        builder.onLoad({ filter: /\.([cm]?[jt]s|[JT]S)$/ }, ({ path }) => ({
          contents: this.disk.read(path),
          loader: /ts$/i.test(path) ? 'ts' : 'js',
        }));
      },
    };
  }

  private isBuildFailure(failure: unknown): failure is Readonly<{ errors: readonly [Message] }> {
    return isContainer(failure) && Array.isArray(failure.errors) && failure.errors.length > 0;
  }

  private explain(path: string, { text, location, pluginName }: Message): UserError {
    if (pluginName !== '') return new UserError(text); // `Disk` has already put it into words.
    const place = location ? { line: location.line, column: location.column + 1, path: '' } : undefined;
    return new UserError(this.messages.fault(location?.file ?? path, excerpt(text, 300), place));
  }
}
