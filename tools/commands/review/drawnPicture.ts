import type { Line } from '../../read/drawn/Drawn.js';
import type { DrawnPicture } from '../../show/review/Dossier.js';
import type { Rendering } from '../../show/uml/svg/DrawingThread.js';

export type Draw = (text: string) => Promise<Rendering>;

const MOST_REFUSED_LINES = 5;
const FRAME = /<g class="entity"[^>]*><rect x="([-\d.]+)" y="([-\d.]+)" width="([\d.]+)" height="([\d.]+)"/g;

/**
 * A team's diagram, as near to their own picture as can be read. With many packages, Graphviz may give up or stack
 * the boxes, and then manages in the other direction.
 */
export async function drawnPicture(block: readonly Line[], draw: Draw): Promise<DrawnPicture> {
  const picture = await withoutRefusedLines(block, draw);
  if (!isLayoutFailure(picture.rendering)) return picture;
  const isSideways = block.some(({ text }) => /^left to right direction$/i.test(text));
  const turn = `${isSideways ? 'top to bottom' : 'left to right'} direction`;
  const rendering = await draw(textOf(picture.lines, turn));
  return 'svg' in rendering && !isLayoutFailure(rendering)
    ? { ...picture, rendering, isTurned: true }
    : picture;
}

/** A line that PlantUML refuses is named, and the rest is drawn without it. */
async function withoutRefusedLines(block: readonly Line[], draw: Draw): Promise<DrawnPicture> {
  const refused: Line[] = [];
  for (;;) {
    const lines = block.filter((line) => !refused.includes(line));
    const rendering = await draw(textOf(lines));
    // PlantUML counts from 1, and `@startuml` too.
    const culprit = 'error' in rendering ? lines[parseInt(rendering.error) - 2] : undefined;
    if (culprit === undefined || refused.length === MOST_REFUSED_LINES)
      return { rendering, lines, refused, isTurned: false };
    refused.push(culprit);
  }
}

function textOf(lines: readonly Line[], ...settings: string[]): string {
  return ['@startuml', ...lines.map(({ text }) => text), ...settings, '@enduml'].join('\n');
}

function isLayoutFailure(rendering: Rendering): boolean {
  if ('error' in rendering) return rendering.error.includes('Exception');
  const frames = Array.from(rendering.svg.matchAll(FRAME), (match) => {
    const [left = 0, top = 0, width = 0, height = 0] = match.slice(1).map(Number);
    return { left, top, right: left + width, bottom: top + height };
  });
  return frames.some((one, index) =>
    frames
      .slice(0, index)
      .some(
        (other) =>
          one.left < other.right &&
          other.left < one.right &&
          one.top < other.bottom &&
          other.top < one.bottom,
      ),
  );
}
