import { classModelOf, completeDiagram } from '../../../show/uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../../show/uml/diagrams/sheetsOf.js';
import { Scope } from '../../../find/Scope.js';
import type { Draft } from '../git/Draft.js';
import type { RenduRequest } from '../RenduRequest.js';
import type { SheetLink } from './weeklyReport.js';

/** Draws all that is handed in: whole, and as sheets that can be printed if it is too large for a page. */
export async function freezeSheets(draft: Draft, { week }: RenduRequest): Promise<SheetLink[]> {
  const scope = Scope.ofFolder(await draft.model());
  draft.write(week.diagram, completeDiagram(week.diagramTitle, scope).text);
  return sheetsOf(classModelOf(scope)).map(({ name, title, text }) => {
    const path = `${week.sheets}/${name}.puml`;
    draft.write(path, text);
    return { title, path };
  });
}
