import type { Diagram } from '../../uml/Diagram.js';

/** An arrow, then its multiplicity, its target and its label. */
const ARROW = /^(\w+ \S*(?:--|\.\.)\S*)(?: "[^"]*")? (\w+)(?: : .*)?$/gm;

/** A method, the class of a state, a stereotype that italics already show, or type parameters. */
const DETAIL = /^(?: *\{method\}|\w+ :) .*\n| <<(?:interface|abstract)>>|(?<= as \w+)<[^<>]*>/gm;
const LIST_OF_NAMES = /(?<=^ *\{field\} ).*/gm;

const STATE_STYLE = ['stateFontSize 32', 'nodesep 20', 'ranksep 20'];
const CLASS_STYLE = [
  'classAttributeFontSize 40',
  'classStereotypeFontSize 36',
  'packageFontSize 40',
  'nodesep 16',
  'ranksep 24',
];

/** A diagram with bare arrows and large names. With all its labels, it would be too small on a projector. */
export function sketchOf(diagram: Diagram): Diagram {
  const settings = diagram.kind === 'states' ? STATE_STYLE : CLASS_STYLE;
  const style = settings.map((setting) => `skinparam ${setting}\n`).join('');
  const text = diagram.text
    .replace(ARROW, '$1 $2')
    .replace(DETAIL, '')
    .replace(LIST_OF_NAMES, (names) => names.replace(/,$/, '').replaceAll(', ', '\n{field} '))
    .replace('@enduml', `${style}@enduml`);
  return { ...diagram, name: `${diagram.name} (sketch)`, text };
}
