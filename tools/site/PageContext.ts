import { posix } from 'node:path';
import { GameCode } from '../guide/GameCode.js';
import { type Passage, passageOf } from '../guide/Passage.js';
import type { Html } from '../markdown/Html.js';
import { renderMarkdown } from '../markdown/renderMarkdown.js';
import { frenchTypography } from '../markdown/frenchTypography.js';
import type { SourceType } from '../source/SourceModel.js';
import type { Diagram } from '../uml/Diagram.js';
import { Scope } from '../uml/Scope.js';
import { diagramAddress, fileAddress } from './addresses.js';
import type { Plate } from './Plate.js';
import type { Site, SiteGame } from './Site.js';
import { SITE_MESSAGES, type SiteMessages } from './SiteMessages.js';

/** Where one page stands, and its ways to the others. They are all relative, so the folder can go anywhere. */
export class PageContext {
  public readonly messages: SiteMessages = SITE_MESSAGES[this.site.language];

  public constructor(
    public readonly site: Site,
    public readonly address: string,
    /** The game that the page is about, if any. */
    public readonly game: SiteGame | undefined,
  ) {}

  public to(address: string): string {
    const way = posix.relative(posix.dirname(`/${this.address}`), `/${address}`);
    return way.split('/').map(encodeURIComponent).join('/');
  }

  /** Asking the way to a file of the project is what gets it a page. */
  public toFile(path: string): string {
    this.site.linked.add(path);
    return this.to(fileAddress(path));
  }

  public toPassage({ path, line }: Passage): string {
    return `${this.toFile(path)}#L${line}`;
  }

  public toType(type: SourceType): string {
    return this.toPassage(passageOf(type));
  }

  public toPlate(plate: Plate): string {
    this.site.linked.add(plate);
    return this.to(diagramAddress(plate.name));
  }

  public toDiagram(diagram: Diagram): string {
    return this.toPlate(this.plateOf(diagram));
  }

  public plateOf(diagram: Diagram): Plate {
    return this.site.plates.get(diagram) ?? { ...diagram, title: diagram.name };
  }

  /** For a word in backticks: a class, a method or a path. */
  public toDefinition(word: string): string | null {
    const { files, model } = this.site.handbook;
    const passage = (this.game?.code ?? new GameCode(Scope.ofSharedCode(model))).find(word);
    if (passage) return this.toPassage(passage);
    return word.includes('/') && isShowable(word) && files.has(word) ? this.toFile(word) : null;
  }

  /** A text of the guide, in which each class that is named leads to its source. */
  public async prose(text: string): Promise<Html> {
    const page = await renderMarkdown(text, {
      address: () => null,
      pictures: () => Promise.resolve(new Map()),
      definition: (word) => this.toDefinition(word),
    });
    return frenchTypography(page.body);
  }
}

/** Texts and images of the project. A hidden file is never copied into a site that will be handed around. */
export function isShowable(path: string): boolean {
  return /^\w[^\\]*\.(ts|js|json|md|puml|png|jpe?g|gif|svg)$/i.test(path) && !/\/[./]/.test(path);
}
