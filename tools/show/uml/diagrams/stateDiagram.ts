import { groupBy } from '../../../read/groupBy.js';
import type { Machine, SourceModel, Transition } from '../../../read/code/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import { Aliases } from '../drawing/Aliases.js';
import { escaped, escapedName, plantUml, wrapped } from '../drawing/plantUml.js';

const STYLE = [
  'skinparam stateBackgroundColor #FFF3C4',
  'skinparam stateFontStyle bold',
  'skinparam stateAttributeFontSize 13',
  'skinparam nodesep 50',
  'skinparam ranksep 15',
];
const GUARD_WIDTH = 44;

/** The states of a machine, each with its class, and the transitions that they declare. */
export function stateDiagram(title: string, { states, transitions }: Machine, model: SourceModel): Drawing {
  const aliases = new Aliases();
  const declarations = states.flatMap(({ name, classes }) => {
    const names = model.types.filter(({ id }) => classes.includes(id)).map((type) => type.name);
    const alias = aliases.of(name);
    return [`state "${escapedName(name)}" as ${alias}`, `${alias} : ${escaped(names.join(', ') || '?')}`];
  });
  const arrows = groupBy(transitions, ({ from, to }) => `${aliases.of(from)} --> ${aliases.of(to)}`);
  const finals = states.filter(
    ({ name, classes }) => classes.length > 0 && !transitions.some(({ from }) => from === name),
  );
  const text = plantUml(title, [
    ...STYLE,
    ...declarations,
    ...states.slice(0, 1).map(({ name }) => `[*] --> ${aliases.of(name)}`),
    ...[...arrows].map(
      ([arrow, parallel]) => `${arrow} : ${[...new Set(parallel.map(labelOf))].join('\\n')}`,
    ),
    ...finals.map(({ name }) => `${aliases.of(name)} --> [*]`),
  ]);
  return { text, boxes: Object.fromEntries(states.map(({ name, classes }) => [aliases.of(name), classes])) };
}

/** UML's `trigger [guard]`. */
function labelOf({ trigger, guard }: Transition): string {
  const words = guard === null ? [trigger] : [trigger, ...`[${guard}]`.split(' ')];
  return wrapped(words, ' ', GUARD_WIDTH)
    .map((line) => ` ${escaped(line)}`)
    .join('\\n');
}
