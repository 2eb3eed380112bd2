import { instance, type RenderOptions } from '@viz-js/viz';
import { DOMImplementation, DOMParser, XMLSerializer, type Element } from '@xmldom/xmldom';
import pixelWidth from 'string-pixel-width';

const ASCENT = 0.9;
const DESCENT = 0.25;

/** A canvas that can only measure text, as Arial would be measured. */
const measuringContext = {
  font: '',
  measureText(text: string): object {
    const size = Number(/([\d.]+)px/.exec(this.font)?.[1]);
    return {
      width: widthOf(text, size, this.font.includes('bold')),
      actualBoundingBoxAscent: size * ASCENT,
      actualBoundingBoxDescent: size * DESCENT,
      fontBoundingBoxAscent: size * ASCENT,
      fontBoundingBoxDescent: size * DESCENT,
    };
  },
};

function widthOf(text: string, size: number, bold: boolean): number {
  return pixelWidth(text, { font: 'arial', size, bold });
}

function measurable(element: Element): Element {
  const getBBox = (): object => {
    const size = Number(element.getAttribute('font-size'));
    const width = widthOf(element.textContent ?? '', size, element.getAttribute('font-weight') === 'bold');
    return { x: 0, y: -size * ASCENT, width, height: size * (ASCENT + DESCENT) };
  };
  return Object.assign(element, { style: {}, getBBox });
}

/**
 * PlantUML finds each label in Graphviz's layout by its colour: it scans the whole text twice for a stroke, and only
 * then for a fill. A shorter text, in which a label's colour is a stroke, gives the same picture sooner.
 */
function quickToSearch(layout: string): string {
  return layout
    .replace(/fill=("#\w+") stroke="none"/g, 'stroke=$1')
    .replace(/<!--[^]*?-->| (id|class|fill)="(\w+)"/g, '');
}

/** The engine asks for its themes and icons as scripts. It gets those of its own package, and no other file. */
function loadScript(name: string, succeed: () => void, fail: () => void): void {
  if (['themes.js', 'emoji.js', 'openiconic.js'].includes(name))
    import(`@plantuml/core/${name}`).then(succeed, fail);
  else fail();
}

/** PlantUML's engine is made for browsers: this gives it the little that it needs of one, as globals. */
export function imitateBrowser(): void {
  const document = new DOMImplementation().createDocument(null, '');
  const create = document.createElementNS.bind(document);
  Object.assign(document, {
    body: create(null, 'body'),
    createElementNS: (namespace: string, name: string) => measurable(create(namespace, name)),
    createElement: () => ({ getContext: () => measuringContext }),
  });
  const graphviz = instance().then((viz) => ({
    renderString: (dot: string, options: RenderOptions) => quickToSearch(viz.renderString(dot, options)),
  }));
  const Viz = { instance: () => graphviz };
  Object.assign(globalThis, { window: globalThis, document, DOMParser, XMLSerializer, Viz });
  Object.assign(globalThis, { PLANTUML_STDLIB_LOADER: loadScript });
  Object.assign(console, { log: () => undefined }); // The engine logs its every step.
}
