import type { IndexEntry } from '../IndexEntry.js';

const MOST_RESULTS = 9;

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[^\p{L}\d]/gu, '')
    .toLowerCase();
}

/** The box in which one types the name of a class. */
export class ClassFinder {
  private readonly dialog = document.querySelector('dialog');
  private readonly input = document.querySelector('input');
  private links: HTMLAnchorElement[] = [];
  private chosen = 0;

  public constructor(private readonly index: readonly IndexEntry[]) {
    this.input?.addEventListener('input', () => {
      this.list(this.input?.value ?? '');
    });
    this.dialog?.addEventListener('click', ({ target }) => {
      if (target !== this.input) this.dialog?.close();
    });
    this.input?.addEventListener('keydown', (event) => {
      if (event.key === 'Enter') this.links[this.chosen]?.click();
      else if (event.key === 'ArrowDown') this.choose(this.chosen + 1);
      else if (event.key === 'ArrowUp') this.choose(this.chosen - 1);
      else return;
      event.preventDefault();
    });
  }

  public get isOpen(): boolean {
    return this.dialog?.open === true;
  }

  public hasNameFrom(start: string): boolean {
    return this.index.some(({ name }) => plain(name).startsWith(plain(start)));
  }

  public open(typed: string): boolean {
    if (this.input) this.input.value = typed;
    this.list(typed);
    this.dialog?.showModal();
    return true;
  }

  /** The whole name comes first, then its start. Case, accents and spaces make no difference. */
  private list(text: string): void {
    const { root = '' } = this.dialog?.dataset ?? {};
    const typed = plain(text);
    const rank = ({ name }: IndexEntry): number =>
      (plain(name) === typed ? 0 : 1) + (plain(name).startsWith(typed) ? 0 : 1);
    const found = this.index.filter(({ name }) => plain(name).includes(typed));
    found.sort((first, second) => rank(first) - rank(second) || first.name.localeCompare(second.name));
    this.links = found.slice(0, MOST_RESULTS).map(({ name, folder, address }) => {
      const link = Object.assign(document.createElement('a'), { href: root + address, textContent: name });
      link.dataset.folder = folder;
      return link;
    });
    this.dialog?.querySelector('nav')?.replaceChildren(...this.links);
    this.choose(0);
  }

  private choose(position: number): void {
    this.chosen = (position + this.links.length) % this.links.length;
    for (const [index, link] of this.links.entries()) link.ariaCurrent = String(index === this.chosen);
  }
}
