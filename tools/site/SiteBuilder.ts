import type { Language } from '../../src/view/core/Language.js';
import type { Handbook } from '../guide/Handbook.js';
import { gameOfFile } from '../projectLayout.js';
import * as addresses from './addresses.js';
import { classIndex } from './classIndex.js';
import { PageContext } from './PageContext.js';
import { architecturePage } from './pages/architecturePage.js';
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
import { type Plate, plateOf } from './Plate.js';
import type { Site, SiteGame } from './Site.js';
import type { GeneratedFiles } from '../files/GeneratedFolder.js';
import { SITE_MESSAGES } from './SiteMessages.js';

const STYLE_FOLDER = 'tools/site/style';
const BUILT_SCRIPT = 'dist/pages/soutenance.js';

/** Makes every file of the site, in memory. */
export class SiteBuilder {
  private readonly built = new Map<string, string | Uint8Array>();

  private constructor(private readonly site: Site) {}

  /** The pages are written twice: the first time tells which diagrams they show, so that all are drawn at once. */
  public static async build(
    handbook: Handbook,
    games: readonly SiteGame[],
    language: Language,
    pictures: Pictures,
  ): Promise<GeneratedFiles> {
    const { files, model, diagrams } = handbook;
    const plates = new Map(diagrams.map((each) => [each, plateOf(each, model, SITE_MESSAGES[language])]));
    const site = { handbook, games, language, listings: new Listings(files), pictures, plates };
    const write = (): Promise<GeneratedFiles> =>
      new SiteBuilder({ ...site, linked: new Set(games.flatMap(({ report }) => report ?? [])) }).all();
    await write();
    await pictures.draw();
    return new Map([...pictures.drawn, ...(await write())]);
  }

  private async all(): Promise<GeneratedFiles> {
    const { handbook, games, linked } = this.site;
    const { files } = handbook;
    const sheets = files.list(STYLE_FOLDER, '.css').map((path) => files.text(path));
    const index = `const CLASSES = ${JSON.stringify(classIndex(this.site))};`;
    this.built.set(addresses.STYLE_SHEET, sheets.join('\n'));
    this.built.set(addresses.SCRIPT, `${index}\n${files.text(BUILT_SCRIPT)}`);
    await this.add(addresses.HOME, games.length === 1 ? games[0] : undefined, homePage);
    for (const game of games) await this.addGame(game);
    // A set's loop also visits what is added during it: all that these pages link to.
    for (const target of linked)
      await (typeof target === 'string' ? this.addFile(target) : this.addPlate(target));
    return this.built;
  }

  private addPlate(plate: Plate): Promise<void> {
    const game = this.site.games.find(({ name }) => name === plate.game);
    return this.add(addresses.diagramAddress(plate.name), game, (context) => diagramPage(context, plate));
  }

  private async addGame(game: SiteGame): Promise<void> {
    const section = (name: addresses.Section): string => addresses.sectionAddress(game, name);
    await this.add(section('architecture'), game, (context) => architecturePage(context, game));
    await this.add(section('questions'), game, (context) => questionsPage(context, game));
    for (const chapter of game.chapters) {
      const address = addresses.patternAddress(game, chapter.pattern);
      await this.add(address, game, (context) => patternPage(context, game, chapter));
    }
    if (game.steps.length > 0) await this.add(section('turn'), game, (context) => turnPage(context, game));
    if (game.script === null) return;
    this.built.set(section('play'), playPage(new PageContext(this.site, section('play'), game), game).markup);
    this.built.set(`${game.name}/${game.name}.js`, game.script);
  }

  private async addFile(path: string): Promise<void> {
    const address = addresses.fileAddress(path);
    const page = path.endsWith('.md') ? documentPage : sourcePage;
    if (addresses.isImage(path)) this.built.set(address, this.site.handbook.files.bytes(path));
    else await this.add(address, this.gameOf(path), (context) => page(context, path));
  }

  /** A shared file belongs to no game, unless there is just one. */
  private gameOf(path: string): SiteGame | undefined {
    const { games } = this.site;
    const names = games.map(({ name }) => name);
    const owner = gameOfFile(path, names);
    return games.find(({ name }) => name === owner || games.length === 1);
  }

  private async add(
    address: string,
    game: SiteGame | undefined,
    page: (context: PageContext) => Page | Promise<Page>,
  ): Promise<void> {
    const context = new PageContext(this.site, address, game);
    this.built.set(address, frame(context, await page(context)).markup);
  }
}
