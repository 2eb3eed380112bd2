import type { Passage } from '../../find/patterns/Passage.js';
import type { ProjectCode } from '../../find/patterns/ProjectCode.js';
import type { Machine } from '../../read/code/SourceModel.js';
import type { ProjectFiles } from '../../read/project/ProjectFiles.js';
import type { TurnStep } from './Demo.js';

/** The class of a machine's state and, at the step at which it enters it, that of the state that it leaves. */
export type Position = Readonly<{ machine: Machine; state: string; from?: string }>;

/** The code to show for a step, and what its telling lines look like. `pattern` is one that it alone shows. */
export type Focus = Readonly<{ passage: Passage | null; lit?: RegExp; pattern?: string }>;

/** Sets the steps of a recorded turn against the source: which states are active, and which code runs. */
export class TurnReader {
  public constructor(
    private readonly steps: readonly TurnStep[],
    private readonly code: ProjectCode,
    private readonly files: ProjectFiles,
  ) {}

  /**
   * The machines that move during the turn. Until its first transition, one is in the state that it will leave.
   * Where many objects each have one, such as minions, it is the last of them to move that is followed.
   */
  public positionsAt(index: number): Position[] {
    if (this.steps[index]?.isEarlier) return [];
    return this.code.scope.machines.flatMap((machine): Position[] => {
      const moves = this.steps.flatMap(({ action }, at) =>
        action.kind === 'transition' && this.code.stateOf(action.to, [machine]) ? [{ ...action, at }] : [],
      );
      const last = moves.findLast(({ at }) => at <= index);
      if (!last) return moves.slice(0, 1).map(({ from }) => ({ machine, state: from }));
      return [{ machine, state: last.to, ...(last.at === index && { from: last.from }) }];
    });
  }

  public focusAt({ action, calls }: TurnStep): Focus {
    const wrapper = this.wrapperAmong(calls);
    if (wrapper && action.kind === 'notification') return wrapper;
    switch (action.kind) {
      case 'call':
        return { passage: this.code.find(calls.at(-1) ?? '') };
      case 'transition':
        return this.choiceOfSuccessor(action.from, action.to, calls);
      case 'notification':
        return this.announcement(action.event, calls);
    }
  }

  /** Of the running methods, those that the game's author wrote. */
  public ownCalls(calls: readonly string[]): Passage[] {
    return calls.flatMap((call) => {
      const passage = this.code.find(call);
      const owner = this.code.typeNamed(passage?.name.split('.')[0] ?? '');
      return passage && owner && this.code.owns(owner) ? [passage] : [];
    });
  }

  /** A composite or a decorator that is running, with the line at which it hands the call on. */
  private wrapperAmong(calls: readonly string[]): Focus | undefined {
    const own = this.ownCalls(calls);
    const [wrapper] = own.flatMap((passage, index) => {
      const roles = this.code.typeNamed(passage.name.split('.')[0] ?? '')?.roles ?? [];
      const pattern = roles.find(({ role }) => role === 'Composite' || role === 'ConcreteDecorator')?.pattern;
      const lit = new RegExp(`\\.${own[index + 1]?.name.split('.')[1] ?? 'notify'}\\(`);
      return pattern === undefined ? [] : [{ passage, lit, pattern }];
    });
    return wrapper;
  }

  /** The method by which the old state named the new. If several can, the context's running method tells which. */
  private choiceOfSuccessor(fromClass: string, toClass: string, calls: readonly string[]): Focus {
    const machine = this.code.scope.machines.find((candidate) => this.code.stateOf(toClass, [candidate]));
    const [from, to] = [fromClass, toClass].map((name) => this.code.stateOf(name)?.name);
    const triggers = (machine?.transitions ?? [])
      .filter((transition) => transition.from === from && transition.to === to)
      .map(({ trigger }) => trigger);
    const running = calls.map((call) => call.split('.')[1] ?? '').findLast((name) => triggers.includes(name));
    const lit = new RegExp(`^(?!\\s*(public|protected|private) ).*\\.(start)?${to ?? toClass}\\b`, 'i');
    return { passage: this.firstOf([`${fromClass}.${running ?? triggers[0] ?? ''}`, fromClass]), lit };
  }

  /** The running method that names the event, or else the innermost, which told the subject. */
  private announcement(event: string, calls: readonly string[]): Focus {
    const lit = new RegExp(`'${event}'`);
    const methods = this.ownCalls(calls);
    const author = methods.findLast(({ path, line, endLine }) => {
      const lines = this.files.lines(path).slice(line - 1, endLine);
      return lines.some((text) => lit.test(text));
    });
    return { passage: author ?? methods.at(-1) ?? null, lit };
  }

  private firstOf(references: readonly string[]): Passage | null {
    return references.map((reference) => this.code.find(reference)).find((found) => found !== null) ?? null;
  }
}
