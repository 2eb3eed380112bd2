import { DOMParser } from '@xmldom/xmldom';
import type { Element } from '@xmldom/xmldom';
import { Html, markup } from '../../markdown/Html.js';

/** What draws, and nothing that loads, runs or leads away. */
const SHAPES = /^(svg|g|path|rect|line|polygon|polyline|ellipse|circle|text|tspan|defs|linearGradient|stop)$/;
const LOOK =
  /^(viewBox|d|points|transform|offset|[xy][12]?|[cr][xy]|r|width|height|opacity|textLength|dominant-baseline|(fill|stroke|stop)(-[a-z]+)?|font-[a-z]+|text-[a-z]+)$/;

/** How a part of a picture is to be written: its own markup may be wrapped, or given company. */
export type Retouch = (shape: Html) => Html;

/** A picture of PlantUML's. A student's text made it, so it is written anew from its harmless parts alone. */
export class SafeSvg {
  private readonly root: Element | null;
  private readonly retouches = new Map<Element, Retouch>();

  public constructor(svg: string) {
    this.root = new DOMParser({ onError: () => undefined }).parseFromString(svg, 'text/xml').documentElement;
  }

  public groups(kind: 'entity' | 'link'): Element[] {
    return (this.root ? inside(this.root, 'g') : []).filter((group) => group.getAttribute('class') === kind);
  }

  public retouch(element: Element, retouch: Retouch): void {
    this.retouches.set(element, retouch);
  }

  /** `above` is drawn over all the rest. */
  public html(above: readonly Html[] = []): Html {
    const { root } = this;
    if (root === null) return markup``;
    const [, colour = 'none'] = /background(?:-color)?: ?(#\w+)/.exec(root.getAttribute('style') ?? '') ?? [];
    const background = markup`<rect width="100%" height="100%" fill="${colour}"></rect>`;
    return markup`<svg viewBox="${root.getAttribute('viewBox') ?? ''}">${background}${this.childrenOf(root)}${above}</svg>`;
  }

  private childrenOf(parent: Element): Html[] {
    return Array.from(parent.children, (child) => {
      const shape = this.written(child);
      return this.retouches.get(child)?.(shape) ?? shape;
    });
  }

  private written(element: Element): Html {
    const tag = element.tagName;
    if (tag === 'a') return Html.of(this.childrenOf(element));
    if (!SHAPES.test(tag)) return markup``;
    const attributes = Array.from(element.attributes)
      .filter(
        ({ name, value }) =>
          (LOOK.test(name) && !/url\((?!#)/i.test(value)) || (name === 'id' && tag === 'linearGradient'),
      )
      .filter(({ name, value }) => name !== 'font-family' || !value.startsWith('Arial'))
      .map(({ name, value }) => markup` ${name}="${value}"`);
    const content = tag === 'text' ? (element.textContent ?? '') : this.childrenOf(element);
    return markup`<${tag}${attributes}>${content}</${tag}>`;
  }
}

export function inside(element: Element, tag: string): Element[] {
  return Array.from(element.getElementsByTagName(tag));
}

export function numberOf(element: Element | undefined, attribute: string): number {
  return Number(element?.getAttribute(attribute) ?? 0);
}
