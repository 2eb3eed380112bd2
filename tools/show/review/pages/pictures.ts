import { excerpt } from '../../../../src/view/core/text/printable.js';
import { type Html, markup } from '../../markdown/Html.js';
import type { Rendering } from '../../uml/svg/DrawingThread.js';
import type { Dossier } from '../Dossier.js';
import type { PageMessages } from '../PageMessages.js';
import { SafeSvg } from '../picture/SafeSvg.js';
import { MarkedPicture } from '../picture/MarkedPicture.js';
import type { Mark } from '../Section.js';
import type { SourcePart } from './SourcePart.js';

export function drawnPictures({ drawn }: Dossier, marks: readonly Mark[], page: PageMessages): Html[] {
  if (drawn === null) return [];
  return drawn.pictures.map(({ rendering, lines, isTurned }) =>
    viewer(rendering, isTurned ? page.turned : page.clickMarks, page, (svg) =>
      new MarkedPicture(svg, lines, drawn.diagram).html(marks),
    ),
  );
}

export function codePictures(
  { coded, inspection }: Dossier,
  sources: SourcePart,
  page: PageMessages,
): Html[] {
  const types = new Map(inspection?.code.model.types.map((type) => [type.id, type]));
  return coded.map(({ rendering, boxes }) =>
    viewer(rendering, page.clickClasses, page, (svg) => {
      const figure = new SafeSvg(svg);
      for (const entity of figure.groups('entity')) {
        const type = types.get(boxes[entity.getAttribute('data-name') ?? '']?.[0] ?? '');
        const address = type && sources.addressOf(type);
        if (address)
          figure.retouch(
            entity,
            (shape) => markup`<a href="${address}" aria-label="${type.name}">${shape}</a>`,
          );
      }
      return figure.html();
    }),
  );
}

function viewer(
  rendering: Rendering,
  caption: string,
  page: PageMessages,
  write: (svg: string) => Html,
): Html {
  if ('error' in rendering) return markup`<p>${page.notDrawn(excerpt(rendering.error, 200))}</p>`;
  const buttons = Object.entries(page.zoom).map(
    ([action, name]) => markup`<button type="button" data-zoom="${action}">${name}</button>`,
  );
  return markup`<figure class="viewer">
<figcaption>${buttons} <span class="soft">${caption}</span></figcaption>
<div class="canvas" tabindex="0">${write(rendering.svg)}</div>
</figure>`;
}
