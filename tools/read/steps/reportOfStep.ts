import { rewriteSections } from '../markdown/rewriteSections.js';

const SCOPE = / \((?:(?:dès l['’]étape|from step) (?<first>\d+)|jeu complet)\)(?= *$)/;

/**
 * The sections of the living report that are true of a step. A heading that ends with « (dès l'étape 3) » or
 * « (jeu complet) » says from when its section applies, subsections included.
 */
export function reportOfStep(living: string, step: number): string {
  return rewriteSections(living.replaceAll('\r\n', '\n'), (heading) => {
    const scope = SCOPE.exec(heading);
    if (scope === null) return heading;
    return Number(scope.groups?.first ?? Infinity) <= step ? heading.replace(SCOPE, '') : null;
  });
}

/** The whole game has some diagrams once for each phase or step. A step has one. */
export function withoutPhases(text: string): string {
  return text.replace(/-(phase|step)\d(?=\.)/g, '');
}
