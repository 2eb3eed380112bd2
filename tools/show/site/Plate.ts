import type { Language } from '../../../src/view/core/Language.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import { Scope } from '../../find/Scope.js';
import type { SourceModel, SourceType } from '../../read/code/SourceModel.js';
import { languageOf } from '../../read/markdown/languageOf.js';
import type { Diagram } from '../uml/Diagram.js';
import { classModelOf } from '../uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../uml/diagrams/sheetsOf.js';
import type { SiteMessages } from './SiteMessages.js';

/** A class diagram with more boxes is too small to read, and slow to draw: the map of its packages stands for it. */
const MOST_BOXES = 16;

const GUARD = /(?<=\[)[^\]]+/g;

/** A diagram that has a page of its own. */
export type Plate = Pick<Diagram, 'name' | 'text' | 'boxes'> &
  Readonly<{
    title: string;

    /** That of its guards, which are quoted from the code. */
    language?: Language | null;
    sheets?: readonly Plate[];
    /** The types that are best read here. */
    own?: readonly SourceType[];
  }>;

export function plateOf(diagram: Diagram, model: SourceModel, messages: SiteMessages): Plate {
  const { name, kind, pattern, machine } = diagram;
  const subject = pattern === undefined ? machine : patternTitle(pattern);
  const title = messages.diagrams[kind] + (subject === undefined ? '' : ` (${subject})`);
  if (kind === 'states')
    return {
      ...diagram,
      title,
      language: languageOf(diagram.text.match(GUARD)?.join(' ').replaceAll('\\n', ' ') ?? ''),
    };
  if (kind !== 'classes') return { ...diagram, title };

  const ids = new Set(Object.values(diagram.boxes).flat());
  const types = model.types.filter(({ id }) => ids.has(id));
  const sheets = sheetsOf(classModelOf(Scope.ofFolder({ ...model, types }))).map((sheet): Plate => {
    return { ...sheet, name: `${name}/${sheet.name}`, own: sheet.own.map(({ type }) => type) };
  });
  const [map, ...packages] = sheets;
  if (map === undefined) return { ...diagram, title, own: types };
  return { ...(types.length > MOST_BOXES ? map : diagram), name, title, sheets: packages };
}
