import type { MarkdownLinks } from './MarkdownLinks.js';
import type { MarkdownPage } from './MarkdownWriter.js';

/** Markdown as safe HTML. The libraries are loaded only now, so that `--help` does not pay for them. */
export async function renderMarkdown(text: string, links: MarkdownLinks): Promise<MarkdownPage> {
  const { MarkdownWriter } = await import('./MarkdownWriter.js');
  return new MarkdownWriter(links).write(text);
}
