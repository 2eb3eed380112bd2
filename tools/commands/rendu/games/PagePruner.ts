import { CODE_BLOCK, type Link, rewrite } from '../../../read/markdown/mentions.js';
import { rewriteSections } from '../../../read/markdown/rewriteSections.js';
import type { GameChoice } from './GameChoice.js';
import type { Inventory } from './Inventory.js';

const TABLE = /^\|.*\n\|[ :|-]+\n(?:\|.*\n)*/;
const BULLET = /^[-*+] .*\n(?: +\S.*\n)*/;
const BLOCK = new RegExp([CODE_BLOCK, TABLE, BULLET].map(({ source }) => source).join('|'), 'gm');
/** `Board.attack`, but not the file `Board.ts`. */
const MEMBER = /^(\w+)\.(?!ts$)\w+(\(.*\))?$/;

/** Too small a thing for a row or a bullet to be about it. */
const FIELD = /^[a-z]\w*$/;
const EMPTY_SECTION = /^(##+) .*\n+(?=(?!\1#)#+ |(?![^]))/gm;

/**
 * Takes what is gone out of a Markdown page. A section, a row, a bullet, an image or a command that is about it
 * goes too. A sentence stays, since it may explain the shared code: its link or its name becomes plain words.
 */
export class PagePruner {
  public constructor(
    private readonly game: GameChoice,
    private readonly kept: Inventory,
    private readonly gone: Inventory,
  ) {}

  public prune(markdown: string, page: string): string {
    const shortened = this.pruneSections(markdown, page).replace(BLOCK, (block) =>
      this.pruneBlock(block, page),
    );
    const pruned = rewrite(shortened, page, {
      link: (link) => this.pruneLink(link),
      code: (words, text) => (this.mayNameNothing(words, page) ? words.replace(/[<*[]/g, '\\$&') : text),
    });
    const emptyAlready: readonly string[] = markdown.match(EMPTY_SECTION) ?? [];
    return pruned.replace(EMPTY_SECTION, (heading) => (emptyAlready.includes(heading) ? heading : ''));
  }

  /** A section is about what its heading names. */
  private pruneSections(markdown: string, page: string): string {
    return rewriteSections(markdown, (heading, depth) =>
      depth > 1 && this.isAboutWhatIsGone(heading, page) ? null : heading,
    );
  }

  private pruneLink(link: Link): string {
    if (link.isImage) return this.leadsNowhere(link) ? '' : link.text;
    const hasLostItsImage = link.text.startsWith('[](');
    return this.leadsNowhere(link) || hasLostItsImage ? link.label : link.text;
  }

  private pruneBlock(block: string, page: string): string {
    if (block.startsWith('|')) return this.pruneTable(block, page);
    if (/^[-*+] /.test(block)) return this.isAboutWhatIsGone(block, page) ? '' : block;
    const lines = block.split('\n');
    const kept = lines.filter((line) => !this.game.isForAnotherGame(line));
    return kept.length < lines.length && kept.length === 2 ? '' : kept.join('\n');
  }

  private pruneTable(table: string, page: string): string {
    const [header = '', rule = '', ...rows] = table.split(/(?<=\n)/);
    const kept = rows.filter((row) => {
      const [, subject = ''] = row.split(/(?<!\\)\|/);
      return !this.isAboutWhatIsGone(subject, page) && !this.isAboutWhatIsGone(row, page);
    });
    return kept.length === 0 && rows.length > 0 ? '' : header + rule + kept.join('');
  }

  /** It names something that is gone, and nothing that stays. */
  private isAboutWhatIsGone(markdown: string, page: string): boolean {
    const areGone: boolean[] = [];
    rewrite(markdown, page, {
      link: (link) => {
        if (link.path !== null) areGone.push(this.leadsNowhere(link));
        return link.text;
      },
      code: (words, text) => {
        if (FIELD.test(words)) return text;
        if (this.namesNothing(words) || this.game.isForAnotherGame(words)) areGone.push(true);
        else if (this.kept.hasName(words) && !this.hasLostNamesake(words)) areGone.push(false);
        return text;
      },
    });
    return areGone.length > 0 && areGone.every(Boolean);
  }

  private leadsNowhere({ path }: Link): boolean {
    if (path === null || this.kept.hasPath(path)) return false;
    return this.gone.hasPath(path) || this.game.leavesOut(path);
  }

  /** Two games may each have a `Board`: the name alone does not say which is meant. */
  private hasLostNamesake(type: string): boolean {
    return this.gone.hasName(`${type}.ts`);
  }

  /** The `attack` of `Board.attack` is then sure to exist only in the game's own pages. */
  private mayNameNothing(words: string, page: string): boolean {
    const [, type] = MEMBER.exec(words) ?? [];
    const isDoubtful = type !== undefined && this.hasLostNamesake(type) && !this.game.owns(page);
    return isDoubtful || this.namesNothing(words);
  }

  private namesNothing(words: string): boolean {
    return this.gone.hasName(words) && !this.kept.hasName(words);
  }
}
