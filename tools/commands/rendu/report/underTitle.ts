const FRONT_MATTER = /^---\n[^]*?\n---\n/;

/** `# Title`, or a line that is underlined with `=`. */
const TITLE = /^\s*(# .*|.+\n=+ *(?=\n|$))/;

/** A Markdown page, with a paragraph under its title. With no title, the paragraph comes first. */
export function underTitle(page: string, paragraph: string): string {
  const [settings = ''] = FRONT_MATTER.exec(page) ?? [];
  const text = page.slice(settings.length);
  const [title = ''] = TITLE.exec(text) ?? [];
  const rest = text.slice(title.length).replace(/^\n+/, '');
  const parts = [settings.trim(), title.trim(), paragraph].filter((part) => part !== '');
  return [...parts, rest].join('\n\n');
}
