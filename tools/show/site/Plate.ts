import { patternTitle } from '../../find/patterns/patternTable.js';
import type { SourceModel, SourceType } from '../../read/code/SourceModel.js';
import type { Diagram } from '../uml/Diagram.js';
import { classModelOf } from '../uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../uml/diagrams/sheetsOf.js';
import { Scope } from '../../find/Scope.js';
import type { SiteMessages } from './SiteMessages.js';

/** A class diagram with more boxes is a tangle, and slow to draw: the map of its packages stands for it. */
const MOST_BOXES = 60;

/** A diagram that has a page of its own. */
export type Plate = Pick<Diagram, 'name' | 'text' | 'boxes'> &
  Readonly<{
    title: string;
    sheets?: readonly Plate[];
    /** The types that are best read here. */
    own?: readonly SourceType[];
  }>;

export function plateOf(diagram: Diagram, model: SourceModel, messages: SiteMessages): Plate {
  const { name, kind, pattern, machine } = diagram;
  const subject = pattern === undefined ? machine : patternTitle(pattern);
  const title = messages.diagrams[kind] + (subject === undefined ? '' : ` (${subject})`);
  if (kind !== 'classes') return { ...diagram, title };

  const ids = new Set(Object.values(diagram.boxes).flat());
  const types = model.types.filter(({ id }) => ids.has(id));
  const sheets = sheetsOf(classModelOf(Scope.ofFolder({ ...model, types }))).map((sheet): Plate => {
    return { ...sheet, name: `${name}/${sheet.name}`, own: sheet.own.map(({ type }) => type) };
  });
  const [map, ...packages] = sheets;
  if (map === undefined) return { ...diagram, title, own: types };
  return types.length > MOST_BOXES
    ? { ...map, name, title, sheets: packages }
    : { ...diagram, title, sheets };
}
