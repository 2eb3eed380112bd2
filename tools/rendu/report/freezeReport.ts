import { posix } from 'node:path';
import type { GameChoice } from '../games/GameChoice.js';
import type { Draft } from '../git/Draft.js';
import { addressOf, type Link, rewrite } from '../mentions.js';
import { Week } from '../Week.js';

const FIGURE = /\.(puml|svg|png|jpe?g|gif|webp)$/i;

/**
 * Copies the class diagram, and each figure of the living report, to the week's files.
 * Returns the report with links to those copies. A link to any other file becomes plain words: that file may be
 * gone by a later rendu, which carries this report along unchanged.
 */
export function freezeReport(draft: Draft, game: Pick<GameChoice, 'diagram' | 'report'>, week: Week): string {
  const copies = new Map([[game.diagram, week.diagram]]);
  const copyOf = (path: string): string => {
    const copy = copies.get(path) ?? unusedPath(week, path, [...copies.values()]);
    copies.set(path, copy);
    return copy;
  };
  const frozen = (link: Link): string => {
    const { path } = link;
    if (path === null) return link.text;
    if (path === game.report) return link.leadingTo(link.anchor || '#');
    if (path.startsWith('../') || !draft.has(path)) return link.label;
    if (Week.ofFile(path) !== null) return link.text;
    return FIGURE.test(path) ? link.leadingTo(addressOf(copyOf(path), week.report)) : link.label;
  };

  const report = rewrite(draft.text(game.report), game.report, { link: frozen });
  for (const [path, copy] of copies) if (draft.has(path)) draft.write(copy, draft.read(path));
  return report;
}

/** `uml/core/classes.puml` becomes `uml/semaine1/core-classes.puml`. */
function unusedPath(week: Week, path: string, taken: readonly string[]): string {
  let name = path.startsWith('uml/') ? path.split('/').slice(1).join('-') : posix.basename(path);
  while (taken.includes(`${week.figures}/${name}`)) name = `autre-${name}`;
  return `${week.figures}/${name}`;
}
