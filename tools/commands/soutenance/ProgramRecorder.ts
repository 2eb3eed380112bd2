import { Readable } from 'node:stream';
import { inspect } from 'node:util';
import { className } from '../../../src/controller/core/explain/className.js';
import { isContainer } from '../../../src/model/core/plainData.js';
import type { ExplainMessages } from '../../../src/view/core/explain/ExplainMessages.js';
import type { ProjectCode } from '../../find/patterns/ProjectCode.js';
import type { Tour } from '../../read/steps/StepOutline.js';
import type { Action, TurnStep } from '../../show/site/Demo.js';
import type { Program } from './loadProgram.js';

type Call = { readonly name: string; readonly receiver: object; isStop?: boolean };
type Draft = TurnStep & { news: string[]; sentence: string; board: string[] };

/** Runs a step's own program with each of its methods watched, and keeps the moments that the tour stops at. */
export class ProgramRecorder {
  private readonly steps: Draft[] = [];
  private readonly objects = new Set<object>();
  private running: Call[] = [];
  private state: unknown;
  private isPainting = false;

  public constructor(
    private readonly program: Program,
    private readonly tour: Tour,
    private readonly code: ProjectCode,
    private readonly messages: ExplainMessages,
  ) {}

  /** What the factory made, then a turn of each player. A program that has no turns is recorded whole. */
  public async record(): Promise<TurnStep[]> {
    for (const [name, type] of this.program.modules.flatMap((module) => Object.entries(module)))
      if (typeof type === 'function') this.watch(name, type);
    await this.program.run({
      argv: ['', '', '--seed', String(this.tour.seed)],
      stdin: Readable.from(this.tour.typed.map((line) => `${line}\n`)),
      print: (text) => {
        const isNews = this.running.length === 0 || this.running.some(({ isStop }) => isStop);
        if (isNews) this.steps.at(-1)?.news.push(text.trim());
      },
    });
    const turns = this.steps.flatMap(({ action }, index) =>
      action.kind === 'notification' && action.event === 'turn-started' ? [index] : [],
    );
    const [first = 0, , third] = turns.slice(this.tour.skippedTurns);
    const deal = this.steps.slice(0, Math.min(first, 1)).map((step) => ({ ...step, isEarlier: true }));
    return [...deal, ...this.steps.slice(first, third)];
  }

  private watch(owner: string, { prototype = {} }: Readonly<{ prototype?: object }>): void {
    const members: Record<string, { value?: unknown }> = Object.getOwnPropertyDescriptors(prototype);
    for (const [key, { value: method }] of Object.entries(members)) {
      if (key === 'constructor' || typeof method !== 'function') continue;
      const apply = (_: unknown, receiver: object, args: unknown[]): unknown => {
        const run = (): unknown => Reflect.apply(method, receiver, args);
        return this.isPainting ? run() : this.follow({ name: `${owner}.${key}`, receiver }, args, run);
      };
      Reflect.set(prototype, key, new Proxy(method, { apply }));
    }
  }

  private follow(call: Call, args: readonly unknown[], run: () => unknown): unknown {
    this.objects.add(call.receiver);
    this.running.push(call);
    const step = this.stopAt(call, args);
    const leave = (outcome: string): void => {
      if (step?.action.kind === 'call' && outcome !== '') step.sentence += ` → ${outcome}`;
      if (step && step === this.steps.at(-1)) step.board = this.paint();
      this.running = this.running.filter((other) => other !== call);
    };
    try {
      const result = run();
      if (step) for (const made of [result].flat()) if (isContainer(made)) this.objects.add(made);
      this.noteTransition(call.receiver, result);
      if (result instanceof Promise) return result.finally(leave.bind(null, ''));
      leave(step && step === this.steps.at(-1) && result !== undefined ? shown(result) : '');
      return result;
    } catch (error) {
      leave(isContainer(error) ? `throw ${className(error)}` : '');
      throw error;
    }
  }

  private stopAt(call: Call, args: readonly unknown[]): Draft | undefined {
    const [caller, event] = [this.running.at(-2), args[0]];
    const pattern = this.tour.stops[call.name];
    const receiver = className(call.receiver);
    if (caller?.name.endsWith('.notify') && isContainer(event) && 'kind' in event) {
      call.isStop = true;
      const sentence = this.messages.notification(className(caller.receiver), String(event.kind), [receiver]);
      return this.add({ kind: 'notification', event: String(event.kind) }, sentence);
    }
    if (pattern === undefined) return undefined;
    call.isStop = true;
    const who =
      'name' in call.receiver && typeof call.receiver.name === 'string' ? call.receiver.name : receiver;
    const sentence = `${call.name.replace(/^\w+/, who)}(${args.map(shown).join(', ')})`;
    return this.add({ kind: 'call', pattern }, sentence);
  }

  /** A state chooses its successor by returning it. */
  private noteTransition(receiver: object, result: unknown): void {
    if (!isContainer(result) || result === receiver || result === this.state) return;
    const [from, to] = [className(receiver), className(result)];
    if (!this.code.stateOf(from) || !this.code.stateOf(to)) return;
    this.state = result;
    this.add({ kind: 'transition', from, to }, `${from} → ${to}`);
  }

  private add(action: Action, sentence: string): Draft {
    const calls = this.running.map(({ name }) => name);
    const step = { action, sentence, calls, board: this.paint(), news: [] };
    this.steps.push(step);
    return step;
  }

  private paint(): string[] {
    this.isPainting = true;
    const lines = this.program.paintObjects([...this.objects]);
    this.isPainting = false;
    return lines;
  }
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  return isContainer(value) && 'name' in value
    ? String(value.name)
    : inspect(value, { breakLength: Infinity });
}
