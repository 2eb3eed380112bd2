import { isBuiltin, SourceMap, type SourceMapPayload } from 'node:module';
import { inspect, types } from 'node:util';
import { compileFunction } from 'node:vm';
import { isContainer } from '../../../../src/model/core/plainData.js';
import type { CompiledScript } from './CompiledScript.js';
import { debugConsole } from './debugConsole.js';

/** What a script threw. `place` is a file and a line. */
export type Thrown = Readonly<{ error: string; place: string | null }>;

/** A user's strategy or game, compiled and ready to be run in this thread as often as needed. */
export class UserScript {
  private body: ReturnType<typeof compileFunction> | null = null;

  private constructor(
    private readonly compiled: CompiledScript,
    private readonly modules: ReadonlyMap<string, PromiseSettledResult<unknown> | undefined>,
  ) {}

  /** The imports are made beforehand, since the script cannot wait for them. */
  public static async link(compiled: CompiledScript): Promise<UserScript> {
    const modules = await Promise.allSettled(compiled.imports.map((name): Promise<unknown> => import(name)));
    return new UserScript(compiled, new Map(compiled.imports.map((name, index) => [name, modules[index]])));
  }

  public get path(): string {
    return this.compiled.path;
  }

  /** Runs the file from its first line, with `random` as its `Math.random`, and gives its exports. It may throw. */
  public run(random: () => number, console = debugConsole()): unknown {
    const module: { exports: unknown } = { exports: {} };
    const math: unknown = Object.create(Math, { random: { value: random } });
    this.body ??= this.compile();
    Reflect.apply(this.body, undefined, [module, module.exports, this.require, console, math]);
    return module.exports;
  }

  /** What the script threw, with the line of the student's own file. */
  public explain(thrown: unknown): Thrown {
    // An error from another thread is not native, and one from another context is no `Error` of this one.
    if (!(thrown instanceof Error) && !types.isNativeError(thrown))
      return { error: inspect(thrown), place: null };
    const error = `${thrown.name}: ${thrown.message}`.replace(/\s+/g, ' ');
    const [, line, column] = /^(\d+):(\d+)/.exec(thrown.stack?.split(`${this.name}:`)[1] ?? '') ?? [];
    if (line === undefined) return { error, place: null };
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- esbuild has just written it.
    const map = new SourceMap(JSON.parse(this.compiled.sourceMap) as SourceMapPayload);
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    const place =
      'originalSource' in entry ? `${decodeURI(entry.originalSource)}:${entry.originalLine + 1}` : null;
    return { error, place };
  }

  /** Its name in stack traces, where a line and a column follow. */
  private get name(): string {
    return `compiled<${this.path}>`;
  }

  /** In a block, so that the file may declare the parameters' names for itself. */
  private compile(): ReturnType<typeof compileFunction> {
    const code = `'use strict'; {\n${this.compiled.code.replace(/^#!.*/, '')}\n}`;
    const parameters = ['module', 'exports', 'require', 'console', 'Math'];
    return compileFunction(code, parameters, { filename: this.name, lineOffset: -1 });
  }

  /** What `require` gives for one of Node's modules is its default export, which may be a function. */
  private readonly require = (name: string): unknown => {
    const module = this.modules.get(name);
    if (module?.status === 'fulfilled' && isContainer(module.value))
      return isBuiltin(name) ? module.value.default : module.value;
    throw new Error(`Cannot find module '${name}'`);
  };
}
