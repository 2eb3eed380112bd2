import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../source/readFolder.js';
import type { SourceModel } from '../../source/SourceModel.js';
import { textOfBytes } from '../../textOfBytes.js';
import { classModelOf } from '../../uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../uml/diagrams/sheetsOf.js';
import { Scope } from '../../uml/Scope.js';
import type { Draft } from '../git/Draft.js';
import type { RenduRequest } from '../RenduRequest.js';
import type { SheetLink } from './weeklyReport.js';

export function modelOf(draft: Draft): SourceModel {
  return readFolder(join(draft.folder, 'src'), (file) => textOfBytes(readFileSync(file)));
}

/** Writes the week's class diagram once more, as sheets that can be printed, if it is too large for a page. */
export function freezeSheets(draft: Draft, { week, game, step }: RenduRequest): SheetLink[] {
  const model = modelOf(draft);
  const scope = step === null ? Scope.ofGame(model, game) : Scope.ofFolder(model);
  return sheetsOf(classModelOf(scope)).map(({ name, title, text }) => {
    const path = `${week.sheets}/${name}.puml`;
    draft.write(path, text);
    return { title, path };
  });
}
