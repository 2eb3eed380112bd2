import { Marked, Renderer, type Token, type Tokens } from 'marked';
import { PLANTUML } from '../../read/project/sortFiles.js';
import { highlight } from './highlight.js';
import { Html, markup } from './Html.js';
import type { MarkdownLinks } from './MarkdownLinks.js';
import { linkedPaths, targetOf, tokensOf } from '../../read/markdown/references.js';

type Heading = Readonly<{ depth: number; text: string; id: string }>;

/** A diagram in `body` is a `<figure class="diagram">`. The page that shows it brings the style. */
export type MarkdownPage = Readonly<{ title: string; headings: readonly Heading[]; body: Html }>;

const SAFE_ADDRESS = /^(https?|mailto):/i;

/** Writes one page. Raw HTML stays text, no link runs a script, and no image is fetched from the network. */
export class MarkdownWriter extends Renderer {
  private readonly headings: Heading[] = [];
  private readonly shown = new Set<string>();
  private pictures: ReadonlyMap<string, string> = new Map();
  private isInLink = false;

  public constructor(private readonly links: MarkdownLinks) {
    super();
  }

  public async write(text: string): Promise<MarkdownPage> {
    // Without these two readers, a tag is text like any other.
    const marked = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });
    const blocks = marked.lexer(text.replace(/^\uFEFF/, ''));
    const drawable = linkedPaths(blocks).filter((path) => PLANTUML.test(path) || /\.svg$/i.test(path));
    this.pictures = await this.links.pictures([...new Set(drawable)]);
    const body = blocks.map((block) => [
      Html.trusted(marked.parser([block], { renderer: this })),
      this.figuresAfter(block),
    ]);
    return { title: this.headings[0]?.text ?? '', headings: this.headings, body: Html.of(body) };
  }

  public override heading({ tokens, depth }: Tokens.Heading): string {
    const text = this.parser.parseInline(tokens, this.parser.textRenderer);
    const id = this.unusedId(text);
    this.headings.push({ depth, text, id });
    return markup`<h${depth} id="${id}">${this.inline(tokens)}</h${depth}>\n`.markup;
  }

  public override code({ text, lang = '' }: Tokens.Code): string {
    return markup`<pre><code>${highlight(text, lang)}</code></pre>\n`.markup;
  }

  public override codespan({ text }: Tokens.Codespan): string {
    const address = this.isInLink ? null : (this.links.definition?.(text) ?? null);
    return linked(address, markup`<code>${text}</code>`);
  }

  public override link({ href, tokens }: Tokens.Link): string {
    this.isInLink = true;
    const words = this.inline(tokens);
    this.isInLink = false;
    return linked(this.addressOf(href), words);
  }

  public override image({ href, text }: Tokens.Image): string {
    const { path } = targetOf(href);
    if (path !== null && this.pictures.has(path)) return '';
    const address = this.addressOf(href);
    if (path === null || address === null) return linked(address, Html.of(text));
    return markup`<img src="${address}" alt="${text}">`.markup;
  }

  /** A diagram stands below the first paragraph, list or table that names it. */
  private figuresAfter(block: Token): Html[] {
    return [...tokensOf([block], 'image'), ...tokensOf([block], 'link')].flatMap(({ href, text }) => {
      const svg = this.pictures.get(targetOf(href).path ?? '');
      if (svg === undefined || this.shown.has(svg)) return [];
      this.shown.add(svg);
      const caption = text.replaceAll('`', '');
      return markup`<figure class="diagram">${Html.trusted(svg)}<figcaption>${caption}</figcaption></figure>\n`;
    });
  }

  private addressOf(href: string): string | null {
    const { path, anchor } = targetOf(href);
    if (path === null) return SAFE_ADDRESS.test(href) ? href : null;
    const address = path === '' ? '' : this.links.address(path);
    return address === null ? null : address + anchor;
  }

  private inline(tokens: Token[]): Html {
    return Html.trusted(this.parser.parseInline(tokens));
  }

  /** As GitHub names its anchors, so that a link to a section works in both places. */
  private unusedId(text: string): string {
    const word = text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let id = word;
    for (let n = 1; this.headings.some((heading) => heading.id === id); n++) id = `${word}-${n}`;
    return id;
  }
}

function linked(address: string | null, words: Html): string {
  return (address === null ? words : markup`<a href="${address}">${words}</a>`).markup;
}
