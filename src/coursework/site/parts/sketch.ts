import type { Diagram } from '../../uml/Diagram.js';

const LABEL = /(?<=^\w+ --> \w+) : .*/gm;
const STYLE = ['stateFontSize 18', 'stateAttributeFontSize 14', 'nodesep 20', 'ranksep 20'];

/** A state diagram with bare arrows. With their guards, it would be too small to read beside a board. */
export function sketchOf(diagram: Diagram): Diagram {
  const style = STYLE.map((setting) => `skinparam ${setting}\n`).join('');
  const text = diagram.text.replace(LABEL, '').replace(/^(?=state )/m, style);
  return { ...diagram, name: `${diagram.name} (sketch)`, text };
}
