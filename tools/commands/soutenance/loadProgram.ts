import { randomUUID } from 'node:crypto';
import type { Step } from '../../read/steps/Step.js';
import type { Tour } from '../../read/steps/StepOutline.js';

/** What stands for the console and the process while a program runs. */
export type Host = Readonly<{ print(text: string): void; argv: string[]; stdin: NodeJS.ReadableStream }>;

export type Program = Readonly<{
  /** What each file exports. Their classes can be watched before the entry runs. */
  modules: readonly Readonly<Record<string, unknown>>[];
  paintObjects(objects: readonly object[]): string[];
  run(host: Host): Promise<void>;
}>;

/** A fresh copy of a step's program, built from its sources as they are now. */
export async function loadProgram(step: Step, tour: Tour): Promise<Program> {
  const files = step.sources.filter((path) => path !== step.entry);
  const contents = `${files.map((path, index) => `import * as file${index} from './${path}';`).join('')}
    export const modules = [${files.map((_, index) => `file${index}`).join()}];
    export { paintObjects } from './src/${tour.painter}';
    export async function run(given) { host = given; await import('./${step.entry}'); }`;
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: step.root },
    define: { 'console.log': 'host.print', 'process.argv': 'host.argv', 'process.stdin': 'host.stdin' },
    banner: { js: `let host; // Node runs a given text only once: ${randomUUID()}` },
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } },
    logLevel: 'silent',
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
  });
  const load = (code: string): Promise<Program> => import(`data:text/javascript,${encodeURIComponent(code)}`);
  return load(outputFiles[0]?.text ?? '');
}
