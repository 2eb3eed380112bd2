import { expect } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { PlainMachinery } from '../../../src/model/core/PlainMachinery.js';
import type { Machinery } from '../../../src/model/core/Machinery.js';
import type { State } from '../../../src/patterns/state/State.js';
import { TableStateMachine } from '../../../src/patterns/state/TableStateMachine.js';

/** Notes each change of state of the machines whose states bear the names of one enum. */
class RecordingMachinery extends PlainMachinery {
  readonly seen = new Set<string>();

  constructor(private readonly members: ReadonlyMap<string, string>) {
    super();
  }

  override createStateMachine<Name extends string, S extends State<Name>>(
    states: readonly S[],
    initial: Name,
  ) {
    const { members, seen } = this;
    const isWatched = states.every(({ name }) => members.has(name));
    return new (class extends TableStateMachine<Name, S> {
      override moveTo(name: Name) {
        const from = this.current.name;
        if (isWatched && from !== name) seen.add([members.get(from), members.get(name)].join(' --> '));
        super.moveTo(name);
      }

      override restore(name: Name) {
        super.moveTo(name);
      }
    })(states, initial);
  }
}

/**
 * Checks that the games that `play` plays with this machinery take every transition of a diagram in `uml/`, and
 * no other: `expectDrawnTransitions('GAME/states-phase', Phase, (machinery) => ...)`.
 */
export function expectDrawnTransitions(
  diagram: string,
  names: Record<string, string>,
  play: (machinery: Machinery) => void,
) {
  const text = readFileSync(new URL(`../../../uml/${diagram}.puml`, import.meta.url), 'utf8');
  // A state that bears the name of a PlantUML keyword is drawn as `Name_2`.
  const drawn = text.replace(/_\d+\b/g, '').match(/^\w+ --> \w+/gm) ?? [];
  const machinery = new RecordingMachinery(
    new Map(Object.entries(names).map(([member, name]) => [name, member])),
  );
  play(machinery);
  expect([...machinery.seen].sort()).toEqual([...drawn].sort());
}
