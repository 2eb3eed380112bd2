import type { Passage } from '../../find/patterns/Passage.js';
import type { ProjectCode } from '../../find/patterns/ProjectCode.js';
import type { Machine } from '../../read/code/SourceModel.js';
import type { ProjectFiles } from '../../read/project/ProjectFiles.js';
import type { TurnStep } from './Demo.js';

/** The class of a machine's state and, at the step at which it enters it, that of the state that it leaves. */
export type Position = Readonly<{ machine: Machine; state: string; from?: string }>;

/** The code to show for a step, and what its telling lines look like. */
export type Focus = Readonly<{ passage: Passage | null; lit: RegExp }>;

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
    const methods = this.passagesOf(calls);
    const innermost = methods.at(-1) ?? null;
    switch (action.kind) {
      case 'call':
        return { passage: innermost, lit: /^\s*(public|protected|private) / };
      case 'transition': {
        const state = this.code.stateOf(action.to)?.name ?? action.to;
        return { passage: innermost, lit: new RegExp(`\\breturn\\b.*\\.(start)?${state}\\b`, 'i') };
      }
      case 'notification': {
        const lit = new RegExp(`'${action.event}'`);
        return { passage: methods.findLast((method) => this.holds(method, lit)) ?? innermost, lit };
      }
    }
  }

  public passagesOf(calls: readonly string[]): Passage[] {
    return calls.flatMap((call) => this.code.find(call) ?? []);
  }

  private holds({ path, line, endLine }: Passage, sought: RegExp): boolean {
    const lines = this.files.lines(path).slice(line - 1, endLine);
    return lines.some((text) => sought.test(text));
  }
}
