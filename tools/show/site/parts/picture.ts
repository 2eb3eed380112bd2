import { type Content, Html, markup } from '../../markdown/Html.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import type { Diagram } from '../../uml/Diagram.js';
import type { PageContext } from '../PageContext.js';
import type { Plate } from '../Plate.js';
import { sketchOf } from './sketch.js';

const BOX = /<g class="entity"[^>]* data-name="([^"]*)"[^>]*>.*?<\/g>/gs;
const NAME_IN_A_LIST = /(?<=>|, )[\p{L}\d_$]+(?=,[^<>]*<\/text>|<\/text>)/gu;
const VIEW_BOX = /viewBox="0 0 ([\d.]+) ([\d.]+)"/;
const FONT_SIZE = /(?<=font-size=")[\d.]+/g;

/** Enlarged, a diagram's smallest text is at least this share of the page's. */
const LEGIBLE = 0.9;

/** What a diagram's text must measure without a key, in pixels of a 1280 by 720 screen. */
const SMALLEST_TEXT = 14;

/** The space that a page gives a diagram on that screen. */
export type Room = Readonly<{ width: number; height: number }>;

/** A diagram in which each class leads to its source. It tells the style from which size it can be read. */
export function picture(context: PageContext, diagram: Pick<Plate, 'name' | 'text' | 'boxes'>): string {
  const drawn = context.site.pictures.of(diagram);
  const scale = LEGIBLE / smallestFontOf(drawn);
  const svg = drawn.replace(VIEW_BOX, (box, width: string, height: string) => {
    const [across, down] = [width, height].map((length) => (Number(length) * scale).toFixed(2));
    return `${box} style="--width: ${across ?? 0}rem; --height: ${down ?? 0}rem"`;
  });
  return svg.replace(BOX, (box, name: string) => {
    const types = context.site.code.scope.model.types.filter(({ id }) => diagram.boxes[name]?.includes(id));
    const [only] = types;
    if (types.length === 1 && only) return linked(context, only, box);
    // A box that stands for a whole family lists its names.
    return box.replace(NAME_IN_A_LIST, (word) => {
      const type = types.find((candidate) => candidate.name === word);
      return type ? linked(context, type, word) : word;
    });
  });
}

/** The picture in its frame, with the button that gives it the whole screen. */
export function figure(context: PageContext, svg: string, caption: Content): Html {
  const [, width = 0, height = 0] = VIEW_BOX.exec(svg) ?? [];
  return markup`<figure class="diagram framed ${Number(width) > 2 * Number(height) ? 'wide' : ''}">
    ${Html.trusted(svg)}
    <figcaption>
      <span>${caption}</span>
      <button type="button" data-enlarge>${context.messages.zoom} <kbd>Z</kbd></button>
    </figcaption>
  </figure>`;
}

/** The diagram with all its labels if they can be read in one of these rooms, and else its sketch. */
export function legiblePicture(context: PageContext, diagram: Diagram, rooms: readonly Room[]): string {
  const drawn = context.site.pictures.of(diagram);
  const [, width = Infinity, height = Infinity] = VIEW_BOX.exec(drawn) ?? [];
  const scale = SMALLEST_TEXT / smallestFontOf(drawn);
  const fits = (room: Room): boolean =>
    Number(width) * scale <= room.width && Number(height) * scale <= room.height;
  return picture(context, drawn !== '' && rooms.some(fits) ? diagram : sketchOf(diagram));
}

/** What a slide shows may be a sketch: its caption leads to the diagram with all its labels. */
export function captionOf(context: PageContext, diagram: Diagram): Content {
  return markup`<a href="${context.toDiagram(diagram)}">${context.messages.inDetail}</a>`;
}

/** Lights the box of a state and, if it has just been entered from another, the arrow that led to it. */
export function lit(svg: string, state: string, from?: string): string {
  const idOf = (name: string): string => new RegExp(`data-name="${name}" id="(\\w+)"`).exec(svg)?.[1] ?? '';
  const arrow = `data-entity-1="${from === undefined ? '' : idOf(from)}" data-entity-2="${idOf(state)}"`;
  const box = `data-name="${state}"`;
  return svg.replace(box, `data-lit ${box}`).replace(arrow, `data-lit ${arrow}`);
}

function smallestFontOf(svg: string): number {
  return Math.min(...new Set(svg.match(FONT_SIZE)?.map(Number)));
}

function linked(context: PageContext, type: SourceType, shape: string): string {
  const attributes = markup`href="${context.toType(type)}" data-type="${type.id}" aria-label="${type.name}"`;
  return markup`<a ${attributes}>${Html.trusted(shape)}</a>`.markup;
}
