import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../source/readFolder.js';
import type { SourceModel } from '../../source/SourceModel.js';
import { textOfBytes } from '../../textOfBytes.js';
import { classModelOf, completeDiagram } from '../../uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../uml/diagrams/sheetsOf.js';
import { Scope } from '../../uml/Scope.js';
import type { Draft } from '../git/Draft.js';
import type { RenduRequest } from '../RenduRequest.js';
import type { SheetLink } from './weeklyReport.js';

export function modelOf(draft: Draft): SourceModel {
  return readFolder(join(draft.folder, 'src'), (file) => textOfBytes(readFileSync(file)));
}

/** Draws all that is handed in: whole, and as sheets that can be printed if it is too large for a page. */
export function freezeSheets(draft: Draft, { week }: RenduRequest): SheetLink[] {
  const scope = Scope.ofFolder(modelOf(draft));
  draft.write(week.diagram, completeDiagram(`Diagramme de classes, semaine ${week.number}`, scope).text);
  return sheetsOf(classModelOf(scope)).map(({ name, title, text }) => {
    const path = `${week.sheets}/${name}.puml`;
    draft.write(path, text);
    return { title, path };
  });
}
