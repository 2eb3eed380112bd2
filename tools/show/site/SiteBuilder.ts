import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import type { Language } from '../../../src/view/core/Language.js';
import type { Handbook } from '../../find/Handbook.js';
import { modelBelow, rootOf } from '../../read/code/modelBelow.js';
import { isBinary } from '../../read/project/ProjectFiles.js';
import { folderDiagrams } from '../uml/listDiagrams.js';
import {
  diagramAddress,
  fileAddress,
  GAME_SCRIPT,
  HOME,
  patternAddress,
  SCRIPT,
  sectionAddress,
  STYLE_SHEET,
} from './addresses.js';
import { classIndex } from './classIndex.js';
import type { Demo } from './Demo.js';
import { PageContext } from './PageContext.js';
import { architecturePage } from './pages/architecturePage.js';
import { codePage } from './pages/codePage.js';
import { diagramPage } from './pages/diagramPage.js';
import { documentPage } from './pages/documentPage.js';
import { homePage } from './pages/homePage.js';
import { patternPage } from './pages/patternPage.js';
import { playPage } from './pages/playPage.js';
import { questionsPage } from './pages/questionsPage.js';
import { sourcePage } from './pages/sourcePage.js';
import { turnPage } from './pages/turnPage.js';
import { frame, type Page } from './parts/frame.js';
import { Listings } from './parts/Listings.js';
import type { Pictures } from './Pictures.js';
import { plateOf } from './Plate.js';
import type { Site, SiteFiles } from './Site.js';
import { SITE_MESSAGES } from './SiteMessages.js';

const STYLE_FOLDER = 'tools/show/site/style';
const BUILT_SCRIPT = 'dist/pages/soutenance.js';

export function styleSheet(): string {
  const folder = packagePath(STYLE_FOLDER);
  return readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');
}

/** Makes every file of one project's site, in memory. A part that the project lacks has no page. */
export class SiteBuilder {
  private readonly built = new Map<string, string | Uint8Array>();

  private constructor(private readonly site: Site) {}

  /** The pages are written twice: the first time tells which diagrams they show, so that all are drawn at once. */
  public static async build(
    handbook: Handbook,
    demo: Demo,
    language: Language,
    pictures: Pictures,
  ): Promise<SiteFiles> {
    const { model } = handbook.code.scope;
    const drawnModel = modelBelow(rootOf(model), model);
    const diagrams = folderDiagrams(drawnModel);
    const plates = new Map(
      diagrams.map((each) => [each, plateOf(each, drawnModel, SITE_MESSAGES[language])]),
    );
    const listings = new Listings(handbook.files);
    const site = { ...handbook, demo, language, drawnModel, diagrams, plates, listings, pictures };
    const write = (): Promise<SiteFiles> => new SiteBuilder({ ...site, linked: new Set() }).all();
    await write();
    await pictures.draw();
    return new Map([...pictures.drawn, ...(await write())]);
  }

  private async all(): Promise<SiteFiles> {
    const { site } = this;
    const index = `const CLASSES = ${JSON.stringify(classIndex(site))};`;
    this.built.set(STYLE_SHEET, styleSheet());
    this.built.set(SCRIPT, `${index}\n${readFileSync(packagePath(BUILT_SCRIPT), 'utf8')}`);
    await this.add(HOME, homePage);
    await this.add(sectionAddress('architecture'), architecturePage);
    await this.add(sectionAddress('questions'), questionsPage);
    await this.add(sectionAddress('code'), codePage);
    for (const chapter of site.chapters)
      await this.add(patternAddress(chapter.pattern), (context) => patternPage(context, chapter));
    if (site.demo.steps.length > 0) await this.add(sectionAddress('turn'), turnPage);
    if (site.demo.script !== null) {
      this.built.set(sectionAddress('play'), playPage(new PageContext(site, sectionAddress('play'))).markup);
      this.built.set(GAME_SCRIPT, site.demo.script);
    }

    // A set's loop also visits what is added during it: all that these pages link to.
    for (const target of site.linked) {
      if (typeof target === 'string') await this.addFile(target);
      else await this.add(diagramAddress(target.name), (context) => diagramPage(context, target));
    }
    return this.built;
  }

  private async addFile(path: string): Promise<void> {
    const page = /\.(md|markdown)$/i.test(path) ? documentPage : sourcePage;
    if (isBinary(path)) this.built.set(fileAddress(path), await this.site.files.bytes(path));
    else await this.add(fileAddress(path), (context) => page(context, path));
  }

  private async add(address: string, page: (context: PageContext) => Page | Promise<Page>): Promise<void> {
    const context = new PageContext(this.site, address);
    this.built.set(address, frame(context, await page(context)).markup);
  }
}
