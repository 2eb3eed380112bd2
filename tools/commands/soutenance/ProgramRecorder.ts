import { Readable } from 'node:stream';
import { className } from '../../../src/controller/core/explain/className.js';
import { Tracer } from '../../../src/controller/core/explain/Tracer.js';
import type { GameTypes } from '../../../src/model/core/GameTypes.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { isContainer } from '../../../src/model/core/plainData.js';
import type { ExplainMessages } from '../../../src/view/core/explain/ExplainMessages.js';
import type { Trace } from '../../../src/view/core/explain/Trace.js';
import type { ProjectCode } from '../../find/patterns/ProjectCode.js';
import { fieldOf } from '../../../src/controller/core/explain/spyOn.js';
import type { Tour } from '../../read/steps/StepOutline.js';
import type { Action, TurnStep } from '../../show/site/Demo.js';
import { type Call, type CallListener, CallSpy, type Outcome } from './CallSpy.js';
import { callText, objectText, valueText } from './callText.js';
import type { Program } from './loadProgram.js';

type Draft = TurnStep & { news: string[]; sentence: string; board: string[] };

/** The state that a state has just returned, and the calls that were then running. */
type Choice = Readonly<{ successor: object; calls: readonly Call[] }>;

/** Runs a step's own program under the tracer of `--explain`, and keeps the moments that its tour stops at. */
export class ProgramRecorder implements CallListener {
  private readonly tracer = new Tracer();
  private readonly spy = new CallSpy(this);
  private readonly steps: Draft[] = [];
  private readonly stops = new Map<Call, Draft>();
  private readonly objects = new Set<object>();
  private readonly contexts = new Set<object>();
  private choice: Choice | null = null;

  public constructor(
    private readonly program: Program,
    private readonly tour: Tour,
    private readonly code: ProjectCode,
    private readonly messages: ExplainMessages,
  ) {}

  public async record(): Promise<TurnStep[]> {
    this.tracer.attach(this);
    for (const [name, type] of this.program.modules.flatMap((module) => Object.entries(module))) {
      if (typeof type !== 'function' || this.code.typeNamed(name) === undefined) continue;
      this.spy.watch(name, type);
      this.spy.watch(name, fieldOf(type, 'prototype'));
    }
    await this.program.run({
      argv: ['', '', '--seed', String(this.tour.seed)],
      stdin: Readable.from(this.tour.typed.map((line) => `${line}\n`)),
      print: (text) => {
        const { running } = this.spy;
        const isNews = running.length === 0 || running.some((call) => this.stops.has(call));
        if (isNews) this.steps.at(-1)?.news.push(text.trim());
      },
    });
    return this.steps;
  }

  public update(trace: Trace<GameTypes>): void {
    if (trace.kind === 'notification') {
      const sentence = this.messages.notification(trace.by, trace.event, trace.observers);
      this.stop({ kind: 'notification', event: trace.event }, sentence);
    }
    if (trace.kind === 'transition') {
      const { whose, by, from, to } = trace;
      const calls = this.choice && className(this.choice.successor) === to ? this.choice.calls : undefined;
      this.add({ kind: 'transition', from, to }, `${whose ?? by} · ${from} → ${to}`, calls);
      this.choice = null;
    }
  }

  public entered(call: Call): void {
    const { name, receiver, args } = call;
    this.objects.add(receiver);
    this.followIfContext(call);
    const caller = this.spy.running.at(-2);
    const [event] = args;
    const pattern = this.tour.stops[name];
    if (
      name.endsWith('.update') &&
      caller?.name.endsWith('.notify') &&
      isContainer(event) &&
      'kind' in event
    ) {
      const by = className(caller.receiver);
      this.tracer.notify({
        kind: 'notification',
        by,
        event: String(event.kind),
        observers: [className(receiver)],
      });
    } else if (pattern !== undefined) {
      this.stop({ kind: 'call', pattern }, callText(call, !this.isState(receiver)));
    }
  }

  public left(call: Call, outcome: Outcome): void {
    const result = 'result' in outcome ? outcome.result : undefined;
    this.noteChoice(call, result);
    const step = this.stops.get(call);
    if (step === undefined) return;
    for (const made of [result].flat()) if (isContainer(made)) this.objects.add(made);
    const isLast = step === this.steps.at(-1);
    if (isLast) step.board = this.paint();
    if (step.action.kind !== 'call') return;
    if ('error' in outcome && isContainer(outcome.error))
      step.sentence += ` → throw ${className(outcome.error)}`;
    else if (isLast && result !== undefined) step.sentence += ` → ${valueText(result)}`;
  }

  private followIfContext({ name, receiver }: Call): void {
    const roles = this.code.typeNamed(name.replace(/\..*/, ''))?.roles ?? [];
    const isContext = roles.some(({ pattern, role }) => pattern === 'State' && role === 'Context');
    if (!isContext || this.contexts.has(receiver)) return;
    this.contexts.add(receiver);
    for (const [field, value] of Object.entries(receiver))
      if (this.isState(value)) this.tracer.followState(receiver, field, { whose: objectText(receiver) });
  }

  /** A method that only hands on what an inner one returned has chosen nothing. */
  private noteChoice(call: Call, result: unknown): void {
    if (!isContainer(result) || !this.isState(result) || !this.isState(call.receiver)) return;
    const isHandedOn = this.choice?.successor === result && this.choice.calls.includes(call);
    if (!isHandedOn) this.choice = { successor: result, calls: this.spy.running };
  }

  private isState(value: unknown): boolean {
    return isContainer(value) && this.code.stateOf(className(value)) !== undefined;
  }

  /** At the innermost call. What the program prints until that call ends is the stop's news. */
  private stop(action: Action, sentence: string): void {
    const { running } = this.spy;
    this.stops.set(itemAt(running, running.length - 1), this.add(action, sentence));
  }

  private add(action: Action, sentence: string, calls = this.spy.running): Draft {
    const step = { action, sentence, calls: calls.map(({ name }) => name), board: this.paint(), news: [] };
    this.steps.push(step);
    return step;
  }

  private paint(): string[] {
    return this.spy.quietly(() => this.program.paintObjects([...this.objects]));
  }
}
