import { build, type BuildFailure, type BuildOptions, type Plugin } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isContainer } from '../../../../src/model/core/plainData.js';
import type { Job } from './Job.js';

/** Marks a module that comes from the kit, in the bundle and in a stack trace. */
export const COURSE = 'course';
/** Marks the student's copy of a file of tests, from which only their own functions are taken. */
export const COPY = 'copy';

/** Each module is loaded on demand, so that one that throws spoils no other. */
export type Bundle = Readonly<{
  suites: Readonly<Record<string, () => Promise<unknown>>>;
  /** The program three times over, since a module runs only once. */
  programs: readonly (() => Promise<unknown>)[];
}>;

const RUNS = [1, 2, 3];

const OPTIONS: BuildOptions = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  keepNames: true,
  sourcemap: true,
  sourcesContent: false,
  logLevel: 'silent',
  tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } },
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
};

/**
 * Joins the kit's tests and the student's code in one script, and returns its path. A file that does not compile
 * becomes one that throws, so that it fails only the tests that need it.
 */
export async function bundleTests(job: Job, broken = new Map<string, string>()): Promise<string> {
  const outfile = join(job.scratch, 'tests.mjs');
  const stdin = { contents: indexOf(job), resolveDir: job.folder };
  const plugins = [brokenFiles(job, broken), courseFiles(job)];
  try {
    await build({ ...OPTIONS, absWorkingDir: job.folder, stdin, outfile, plugins });
    return outfile;
  } catch (error) {
    if (!isBuildFailure(error)) throw error;
    const faults = error.errors.flatMap(({ location, text }) =>
      location?.file.endsWith('.ts') && !broken.has(location.file) ? [[location.file, text] as const] : [],
    );
    if (faults.length === 0) throw error;
    return bundleTests(job, new Map([...broken, ...faults]));
  }
}

function indexOf({ checks, program }: Job): string {
  const files = new Set(checks.flatMap(({ tests }) => tests.map(({ file }) => file)));
  const suites = [...files].map((file) => `'${file}': () => import('${COURSE}:${file}')`);
  const programs = program ? RUNS.map((run) => `() => import('./${program.entry}?${run}')`) : [];
  return `export const suites = { ${suites.join()} }; export const programs = [${programs.join()}];`;
}

function courseFiles({ folder, kit, ownTests }: Job): Plugin {
  const isOurs = (path: string): boolean => path.startsWith('tests/') && existsSync(join(kit, path));
  const loaded = (path: string, contents: string): object => ({
    contents,
    loader: 'ts',
    resolveDir: existingFolder(dirname(join(folder, path))),
  });
  return {
    name: COURSE,
    setup: (bundler): void => {
      bundler.onResolve({ filter: /^(course|copy):/ }, ({ path }) => {
        const [namespace, file] = path.split(':');
        return { namespace, path: file };
      });
      bundler.onResolve({ filter: /^@jest\/globals$/ }, ({ namespace }) => ({
        namespace: 'jest',
        path: namespace === COURSE ? 'courseJest' : 'muteJest',
      }));
      for (const namespace of [COURSE, COPY]) {
        bundler.onResolve({ filter: /^\./, namespace }, ({ path, importer }) => {
          const file = posix.join(posix.dirname(importer), path).replace(/\.js$/, '.ts');
          if (isOurs(file)) return { namespace: COURSE, path: file };
          return existsSync(join(folder, file))
            ? { path: join(folder, file) }
            : { errors: [{ text: `${file} ?` }] };
        });
      }
      bundler.onLoad({ filter: /./, namespace: 'jest' }, ({ path }) => ({
        contents: `module.exports = globalThis.${path};`,
      }));
      bundler.onLoad({ filter: /./, namespace: COURSE }, ({ path }) =>
        loaded(path, withOwnTests(path, readFileSync(join(kit, path), 'utf8'), ownTests[path] ?? [])),
      );
      bundler.onLoad({ filter: /./, namespace: COPY }, ({ path }) => {
        const copy = existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : '';
        return loaded(path, `${copy}\nexport default { ${ownTests[path]?.join() ?? ''} };`);
      });
    },
  };
}

/** The kit's file, on the same lines, but calling the student's functions in place of its own. */
function withOwnTests(path: string, text: string, names: readonly string[]): string {
  if (names.length === 0) return text;
  const rest = names.reduce((code, name) => code.replace(`function ${name}(`, `function _${name}(`), text);
  return `import theirs from '${COPY}:${path}'; const { ${names.join()} } = theirs; ${rest}`;
}

function brokenFiles({ folder }: Job, broken: ReadonlyMap<string, string>): Plugin {
  return {
    name: 'broken',
    setup: (bundler): void => {
      if (broken.size === 0) return;
      bundler.onLoad({ filter: /\.ts$/ }, ({ namespace, path }) => {
        const isIt = (file: string): boolean =>
          file === `${namespace}:${path}` || join(folder, file) === path;
        const fault = [...broken].find(([file]) => isIt(file));
        const message = JSON.stringify(fault?.join(' : ').replace(/^\w+:/, ''));
        return fault && { contents: `module.exports = {}; throw new SyntaxError(${message});` };
      });
    },
  };
}

/** The student may have removed the whole folder of tests. */
function existingFolder(path: string): string {
  return existsSync(path) ? path : existingFolder(dirname(path));
}

function isBuildFailure(error: unknown): error is BuildFailure {
  return isContainer(error) && Array.isArray(error.errors);
}
