import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '../../../src/storage/core/writeWhole.js';
import type { Texts } from '../project/FileTree.js';
import { ReadError } from '../ReadError.js';
import { runProgram } from '../runProgram.js';
import { type Compilation, compiled, type CompilerError, notChecked } from './Compilation.js';

const ERROR = /^(.+\.java):(\d+): error: (.*)((?:\n(?!.+\.java:\d+: ).*)*)/gm;
const SYMBOL = /^ +symbol: +(.*)$/m;

/** What an older JDK says of Java 21 to 25. The syntax was read already, so an error of syntax is one of those. */
const NEWER_JAVA =
  /preview feature|not supported in -source| expected$|^illegal start|^not a statement|must be first statement|is a keyword|reserved keyword|method ((get|add|remove)(First|Last)|reversed|clamp)\(|variable IO$/;
const NEWEST_JAVA = 25;

/** Compiles a copy of the sources in `folder`, which is empty. No annotation processor runs, so none of their code does. */
export async function compileJava(sources: Texts, folder: string, signal: AbortSignal): Promise<Compilation> {
  const version = await javacVersion(folder, signal);
  if (version === null) return notChecked('no-jdk');
  const paths = [...sources.keys()].filter((path) => !path.endsWith('module-info.java'));
  for (const path of paths) {
    mkdirSync(dirname(join(folder, 'in', path)), { recursive: true });
    writeWhole(join(folder, 'in', path), sources.get(path) ?? '', { flush: false });
  }
  writeWhole(join(folder, 'sources'), paths.map((path) => JSON.stringify(`in/${path}`)).join('\n'));
  const settings = [
    '-J-Duser.language=en',
    '-J-Dfile.encoding=UTF-8',
    '-J-Dstderr.encoding=UTF-8',
    '-J-XX:TieredStopAtLevel=1',
  ];
  const options = ['-proc:none', '-encoding', 'UTF-8', '-nowarn', '-cp', 'out', '-d', 'out', '@sources'];
  const outcome = await runProgram('javac', [...settings, ...options], {
    cwd: folder,
    env: { LC_ALL: 'C.UTF-8' },
    signal,
  });
  if (outcome.succeeded) return compiled([]);
  const errors = errorsIn(outcome.errors);
  const library = absentLibrary(errors, sources);
  const newer = errors.find(({ message }) => version < NEWEST_JAVA && NEWER_JAVA.test(message));
  const twice = errors.find(({ message }) => message.startsWith('duplicate class'));
  if (library !== undefined) return notChecked('library', library);
  if (newer !== undefined) return notChecked('old-jdk', `javac ${version}`);
  if (twice !== undefined || errors.length === 0)
    return notChecked('settings', twice?.message ?? outcome.errors.trim());
  return compiled(errors);
}

/** A Mac with no JDK has a `javac` that only says so. */
async function javacVersion(cwd: string, signal: AbortSignal): Promise<number | null> {
  try {
    const { succeeded, output, errors } = await runProgram('javac', ['-version'], { cwd, signal });
    const [, major] = /javac (?:1\.)?(\d+)/.exec(output.toString() + errors) ?? [];
    return succeeded && major !== undefined ? Number(major) : null;
  } catch (error) {
    if (error instanceof ReadError) return null;
    throw error;
  }
}

function errorsIn(output: string): CompilerError[] {
  return Array.from(
    output.replaceAll('\r', '').matchAll(ERROR),
    ([, file = '', line, message = '', rest = '']) => {
      const symbol = SYMBOL.exec(rest)?.[1];
      return {
        file: file.replaceAll('\\', '/').slice('in/'.length),
        line: Number(line),
        message: symbol === undefined ? message : `${message}: ${symbol}`,
      };
    },
  );
}

/** A package that is imported, and that is neither the JDK's nor beside one of the project's. */
function absentLibrary(errors: readonly CompilerError[], sources: Texts): string | undefined {
  const rootOf = (name: string): string =>
    name.split('.', /^(com|org|net|io|fr)\./.test(name) ? 2 : 1).join('.');
  const declared = [...sources.values()].flatMap((text) => /^\s*package +([^\s;]+)/m.exec(text)?.[1] ?? []);
  const roots = new Set(['java', ...declared.map(rootOf)]);
  return errors
    .flatMap(({ file, line, message }) => {
      const isImport = /^\s*import /.test(sources.get(file)?.split(/\r\n?|\n/)[line - 1] ?? '');
      return isImport ? (/^package (\S+) does not exist/.exec(message)?.[1] ?? []) : [];
    })
    .find((name) => !roots.has(rootOf(name)));
}
