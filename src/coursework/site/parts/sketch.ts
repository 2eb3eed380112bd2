import type { Diagram, DiagramKind } from '../../uml/Diagram.js';

/** An arrow, then its multiplicity, its target and its label. */
const ARROW = /^(\w+ \S*(?:--|\.\.)\S*)(?: "[^"]*")? (\w+)(?: : .*)?$/gm;
const LIST_OF_NAMES = /(?<=^ *\{field\} ).*/gm;

const STYLES: Readonly<Partial<Record<DiagramKind, readonly string[]>>> = {
  states: ['stateFontSize 18', 'stateAttributeFontSize 14', 'nodesep 20', 'ranksep 20'],
  overview: [
    'classFontSize 30',
    'classAttributeFontSize 30',
    'packageFontSize 30',
    'nodesep 16',
    'ranksep 34',
    'arrowThickness 1.5',
  ],
};

/** A diagram with bare arrows and large names. With its labels, it would be too small to read on a projector. */
export function sketchOf(diagram: Diagram): Diagram {
  const style = (STYLES[diagram.kind] ?? []).map((setting) => `skinparam ${setting}\n`).join('');
  const text = diagram.text
    .replace(ARROW, '$1 $2')
    .replace(LIST_OF_NAMES, (names) => names.replace(/,$/, '').replaceAll(', ', '\n{field} '))
    .replace('@enduml', `${style}hide stereotype\n@enduml`);
  return { ...diagram, name: `${diagram.name} (sketch)`, text };
}
