import { type Content, Html, markup } from '../../markdown/Html.js';
import type { SourceType } from '../../source/SourceModel.js';
import type { Diagram } from '../../uml/Diagram.js';
import type { PageContext } from '../PageContext.js';
import { isCrowded } from './sketch.js';

const BOX = /<g class="entity"[^>]* data-name="([^"]*)"[^>]*>.*?<\/g>/gs;
const NAME_IN_A_LIST = /(?<=>|, )\w+(?=,[^<>]*<\/text>|<\/text>)/g;
const VIEW_BOX = /viewBox="0 0 ([\d.]+) ([\d.]+)"/;

/** The page has a heading of its own, so a frame leaves out the diagram's. */
const TITLE_HEIGHT = 38;

/** A diagram in which each class leads to its source. */
export function picture(context: PageContext, diagram: Diagram): string {
  const svg = context.site.pictures.get(diagram.name)?.svg ?? '';
  return svg.replace(BOX, (box, name: string) => {
    const types = context.site.handbook.model.types.filter(({ id }) => diagram.boxes[name]?.includes(id));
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
  const { width, height } = sizeOf(svg);
  return markup`<figure class="diagram framed" style="--width: ${width}">
    ${Html.trusted(svg.replace(VIEW_BOX, `viewBox="0 ${TITLE_HEIGHT} ${width} ${height}"`))}
    <figcaption>
      <span>${caption}</span>
      <button type="button" data-enlarge aria-pressed="false">${context.messages.enlarge} <kbd>Z</kbd></button>
    </figcaption>
  </figure>`;
}

/** Under a sketch, it also leads to the diagram with all its labels. */
export function captionOf(context: PageContext, diagram: Diagram): Content {
  const { clickAClass, inDetail } = context.messages;
  const address = isCrowded(diagram) ? context.toDiagram(diagram) : null;
  return address === null ? clickAClass : markup`${clickAClass} <a href="${address}">${inDetail}</a>`;
}

export function sizeOf(svg: string): Readonly<{ width: number; height: number }> {
  const [, width = 0, height = TITLE_HEIGHT] = VIEW_BOX.exec(svg) ?? [];
  return { width: Number(width), height: Number(height) - TITLE_HEIGHT };
}

/** Lights the box of a state and, if it has just been entered from another, the arrow that led to it. */
export function lit(svg: string, state: string, from?: string): string {
  const idOf = (name: string): string => new RegExp(`data-name="${name}" id="(\\w+)"`).exec(svg)?.[1] ?? '';
  const arrow = `data-entity-1="${from === undefined ? '' : idOf(from)}" data-entity-2="${idOf(state)}"`;
  const box = `data-name="${state}"`;
  return svg.replace(box, `data-lit ${box}`).replace(arrow, `data-lit ${arrow}`);
}

function linked(context: PageContext, type: SourceType, shape: string): string {
  const attributes = markup`href="${context.toType(type)}" data-type="${type.id}" aria-label="${type.name}"`;
  return markup`<a ${attributes}>${Html.trusted(shape)}</a>`.markup;
}
