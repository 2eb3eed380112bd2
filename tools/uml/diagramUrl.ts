import plantUmlEncoder from 'plantuml-encoder';
import type { Diagram } from './Diagram.js';

/** The link holds the whole diagram: nothing is sent anywhere until someone opens it. */
export function diagramUrl({ text }: Pick<Diagram, 'text'>): string {
  return `https://www.plantuml.com/plantuml/svg/${plantUmlEncoder.encode(text)}`;
}
