import { SourceMap, type SourceMapPayload } from 'node:module';
import { inspect, types } from 'node:util';
import { compileFunction } from 'node:vm';
import { isContainer } from '../../../model/core/plainData.js';
import type { Mistake } from '../../../view/core/simulation/StrategyFault.js';
import type { CompiledStrategy } from './CompiledStrategy.js';
import { debugConsole } from './debugConsole.js';
import { findStrategy, type OwnStrategy } from './findStrategy.js';

/** The script's name in stack traces, where its line and column follow. */
const SCRIPT_NAME = 'strategy-file';
const FIRST_FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`);

/** A compiled strategy file, ready to be run in this thread as often as needed. */
export class StrategyScript {
  private body: ReturnType<typeof compileFunction> | null = null;

  private constructor(
    private readonly compiled: CompiledStrategy,
    private readonly modules: ReadonlyMap<string, PromiseSettledResult<unknown> | undefined>,
  ) {}

  /** The imports are made beforehand, since the script cannot wait for them. */
  public static async link(compiled: CompiledStrategy): Promise<StrategyScript> {
    const modules = await Promise.allSettled(compiled.imports.map((name): Promise<unknown> => import(name)));
    return new StrategyScript(
      compiled,
      new Map(compiled.imports.map((name, index) => [name, modules[index]])),
    );
  }

  public get path(): string {
    return this.compiled.path;
  }

  /** Runs the file from its first line, with `random` as its `Math.random`. It may throw anything. */
  public run(random: () => number): OwnStrategy | Mistake {
    const module: { exports: unknown } = { exports: {} };
    const math: unknown = Object.create(Math, { random: { value: random } });
    this.body ??= this.compile();
    Reflect.apply(this.body, undefined, [module, module.exports, this.require, debugConsole, math]);
    return findStrategy(module.exports);
  }

  /** What the script threw, with the line of the student's own file. */
  public explain(thrown: unknown): Mistake {
    if (!types.isNativeError(thrown)) return { kind: 'threw', error: inspect(thrown), place: null };
    const error = `${thrown.name}: ${thrown.message}`.replace(/\s+/g, ' ');
    const [, line, column] = FIRST_FRAME.exec(thrown.stack ?? '') ?? [];
    if (line === undefined) return { kind: 'threw', error, place: null };
    const parseMap: (text: string) => SourceMapPayload = JSON.parse;
    const entry = new SourceMap(parseMap(this.compiled.sourceMap)).findEntry(
      Number(line) - 1,
      Number(column) - 1,
    );
    const place =
      'originalSource' in entry ? `${decodeURI(entry.originalSource)}:${entry.originalLine + 1}` : null;
    return { kind: 'threw', error, place };
  }

  /** In a block, so that the file may declare the parameters' names for itself. */
  private compile(): ReturnType<typeof compileFunction> {
    const code = `'use strict'; {\n${this.compiled.code.replace(/^#!.*/, '')}\n}`;
    const parameters = ['module', 'exports', 'require', 'console', 'Math'];
    return compileFunction(code, parameters, { filename: SCRIPT_NAME, lineOffset: -1 });
  }

  private readonly require = (name: string): unknown => {
    const module = this.modules.get(name);
    if (module?.status === 'fulfilled' && isContainer(module.value)) return module.value;
    throw new Error(`Cannot find module '${name}'`);
  };
}
