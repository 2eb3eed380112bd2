import type { Html } from './Html.js';

export type Heading = Readonly<{ depth: number; text: string; id: string }>;

/** A diagram in `body` is a `<figure class="diagram">`. The page that shows it brings the style. */
export type MarkdownPage = Readonly<{ title: string; headings: readonly Heading[]; body: Html }>;
