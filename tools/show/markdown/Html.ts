export type Content = Html | string | number | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Markup that is safe to put in a page. A string is never that: it is text, and is escaped on its way in. */
export class Html {
  private constructor(public readonly markup: string) {}

  public static of(content: Content): Html {
    if (content instanceof Html) return content;
    if (typeof content === 'object') return new Html(content.map((part) => Html.of(part).markup).join(''));
    return new Html(String(content).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? ''));
  }

  /** Only for what a library has escaped already: PlantUML's pictures, highlighted code. */
  public static trusted(markup: string): Html {
    return new Html(markup);
  }
}

/** A template of markup, whose holes are filled with text or with other markup. */
export function markup(parts: TemplateStringsArray, ...holes: readonly Content[]): Html {
  return Html.of(parts.map((part, position) => [Html.trusted(part), holes[position] ?? '']));
}
