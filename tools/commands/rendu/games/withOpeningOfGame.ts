import type { Draft } from '../git/Draft.js';
import { addressOf, rewrite } from '../../../read/markdown/mentions.js';
import { README } from '../report/readmeNotice.js';
import type { GameChoice } from './GameChoice.js';

/** The title of a page, and the paragraph under it if there is one. */
const OPENING = /^# (?<title>.*)\n+(?:\p{L}.*\n(?:.+\n)*\n*)?/u;

/** A README whose title is a game that is left out opens as the manual of the game that stays does. */
export function withOpeningOfGame(
  readme: string,
  draft: Pick<Draft, 'has' | 'text'>,
  game: GameChoice,
): string {
  const title = OPENING.exec(readme)?.groups?.title ?? '';
  const manual = game.manual;
  if (!game.others.includes(title.toLowerCase()) || !draft.has(manual)) return readme;
  const [opening] = OPENING.exec(draft.text(manual)) ?? [];
  if (opening === undefined) return readme;
  const moved = rewrite(opening, manual, {
    link: (link) =>
      link.path === null ? link.text : link.leadingTo(addressOf(link.path, README) + link.anchor),
  });
  return readme.replace(OPENING, () => `${moved.trimEnd()}\n\n`);
}
