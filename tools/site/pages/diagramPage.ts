import { patternTitle } from '../../guide/patternTable.js';
import { markup } from '../../markdown/Html.js';
import type { Diagram } from '../../uml/Diagram.js';
import type { Page } from '../parts/frame.js';
import { figure, picture } from '../parts/picture.js';
import type { PageContext } from '../PageContext.js';

/** One diagram in the window. Enlarged, it is as big as reading it needs: many screens, for a complete one. */
export function diagramPage(context: PageContext, diagram: Diagram): Page {
  const title = diagramTitle(context, diagram);
  const caption = `uml/${diagram.name}.puml · ${context.messages.clickAClass}`;
  return {
    title,
    kind: 'sheet',
    body: markup`<h1>${title}</h1>${figure(context, picture(context, diagram), caption)}`,
  };
}

export function diagramTitle(
  { messages }: PageContext,
  { kind, pattern, edition, machine }: Diagram,
): string {
  const subject = pattern === undefined ? (edition ?? machine) : patternTitle(pattern);
  return subject === undefined ? messages.diagrams[kind] : `${messages.diagrams[kind]} (${subject})`;
}
