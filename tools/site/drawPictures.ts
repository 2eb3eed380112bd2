import type { Diagram } from '../uml/Diagram.js';
import { fingerprintOf } from '../uml/files/stamp.js';
import type { SvgRenderer } from '../uml/svg/SvgRenderer.js';
import { isCrowded, sketchOf } from './parts/sketch.js';
import type { Picture, SiteGame } from './Site.js';
import type { SiteFolder } from './SiteFolder.js';

/** The pictures that the pages show, by diagram. One whose text has not changed comes from the earlier site. */
export async function drawPictures(
  diagrams: readonly Diagram[],
  games: readonly SiteGame[],
  renderer: Pick<SvgRenderer, 'render'>,
  earlier: Pick<SiteFolder, 'read'>,
): Promise<Map<string, Picture>> {
  const shown = shownAmong(diagrams, games);
  const kept = earlier.read(shown.map(addressOf));
  const due = shown.filter((diagram) => !kept.has(addressOf(diagram)));
  const drawn = await renderer.render(due);
  return new Map(
    shown.map((diagram) => {
      const address = addressOf(diagram);
      return [diagram.name, { address, svg: kept.get(address) ?? drawn[due.indexOf(diagram)] ?? '' }];
    }),
  );
}

/** A complete diagram takes as long to draw as twenty others, so only the default game has its own. */
function shownAmong(diagrams: readonly Diagram[], games: readonly SiteGame[]): Diagram[] {
  const hasTurn = (game: string | null): boolean =>
    games.some(({ name, steps }) => name === game && steps.length > 0);
  const whole = diagrams.filter(
    ({ kind, game, edition }) => kind !== 'classes' || (game === games[0]?.name && edition === undefined),
  );
  const sketched = diagrams.filter(
    (diagram) => isCrowded(diagram) || (diagram.kind === 'states' && hasTurn(diagram.game)),
  );
  return [...whole, ...sketched.map(sketchOf)];
}

function addressOf({ text }: Diagram): string {
  return `pictures/${fingerprintOf(text)}.svg`;
}
