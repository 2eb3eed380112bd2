import { posix } from 'node:path';
import type { Language } from '../../../src/view/core/Language.js';
import { type Passage, passageOf } from '../../find/patterns/Passage.js';
import type { SourceType } from '../../read/code/SourceModel.js';
import { isGenerated } from '../../read/project/DiagramFinder.js';
import { isBinary } from '../../read/project/ProjectFiles.js';
import { PLANTUML } from '../../read/project/sortFiles.js';
import { frenchTypography } from '../markdown/frenchTypography.js';
import { type Html, markup } from '../markdown/Html.js';
import { renderMarkdown } from '../markdown/renderMarkdown.js';
import type { Diagram } from '../uml/Diagram.js';
import { diagramAddress, fileAddress } from './addresses.js';
import type { Plate } from './Plate.js';
import type { Site } from './Site.js';
import { SITE_MESSAGES, type SiteMessages } from './SiteMessages.js';

export function encodedPath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** Where one page stands, and its ways to the others. They are all relative, so the folder can go anywhere. */
export class PageContext {
  public readonly messages: SiteMessages = SITE_MESSAGES[this.site.language];

  public constructor(
    public readonly site: Site,
    public readonly address: string,
  ) {}

  public to(address: string): string {
    return encodedPath(posix.relative(posix.dirname(`/${this.address}`), `/${address}`));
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

  /** The diagram that a file stands for: as its author drew it, or afresh if it is a generated one. */
  public plateAt(file: string): Plate | null {
    const { files, diagrams } = this.site;
    const text = files.text(file);
    const fresh = diagrams.find(({ name }) => file === `uml/${name}.puml` || file === `uml/${name}.svg`);
    if (fresh && (!files.has(file) || isBinary(file) || isGenerated(file, text))) return this.plateOf(fresh);
    if (!PLANTUML.test(file) || !files.has(file)) return null;
    return { name: `drawn/${file}`, text, title: /^title (.+)/m.exec(text)?.[1] ?? file, boxes: {} };
  }

  /** For a word in backticks: a class, a method or a path. */
  public toDefinition(word: string): string | null {
    const passage = this.site.code.find(word);
    if (passage) return this.toPassage(passage);
    return word.includes('/') && this.site.files.has(word) ? this.toFile(word) : null;
  }

  /** The attributes of an element whose text is in the other language. */
  public markOf(language: Language | null): Html {
    const isForeign = language !== null && language !== this.site.language;
    return isForeign ? markup`lang="${language}" data-note="${this.messages.foreign}"` : markup``;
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
