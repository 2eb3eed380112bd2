import type { Language } from '../../view/core/Language.js';
import type { Handbook } from '../guide/Handbook.js';
import type { Diagram } from '../uml/Diagram.js';
import type { SvgRenderer } from '../uml/svg/SvgRenderer.js';
import * as addresses from './addresses.js';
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
import { sketchOf } from './parts/sketch.js';
import { Place } from './Place.js';
import type { Site, Wing } from './Site.js';
import type { SiteFiles } from './SiteFolder.js';

const STYLE_FOLDER = 'src/coursework/site/style';
const BUILT_SCRIPT = 'dist/pages/soutenance.js';

/** Makes every file of the site, in memory. */
export class SiteBuilder {
  private readonly built = new Map<string, string | Uint8Array>();

  private constructor(private readonly site: Site) {}

  public static async build(
    handbook: Handbook,
    wings: readonly Wing[],
    language: Language,
    renderer: Pick<SvgRenderer, 'render'>,
  ): Promise<SiteFiles> {
    const diagrams = toDraw(handbook, wings[0]?.game);
    const svgs = await renderer.render(diagrams);
    const pictures = new Map(diagrams.map(({ name }, position) => [name, svgs[position] ?? '']));
    const listings = new Listings(handbook.files);
    const linked = new Set(wings.flatMap(({ report }) => report ?? []));
    return new SiteBuilder({ handbook, wings, language, listings, pictures, linked }).all();
  }

  private async all(): Promise<SiteFiles> {
    const { handbook, wings, pictures, linked } = this.site;
    const { files, diagrams } = handbook;
    const sheets = files.list(STYLE_FOLDER, '.css').map((path) => files.text(path));
    this.built.set(addresses.STYLE_SHEET, sheets.join('\n'));
    this.built.set(addresses.SCRIPT, files.text(BUILT_SCRIPT));
    await this.add(addresses.HOME, undefined, homePage);
    for (const wing of wings) await this.addWing(wing);
    for (const diagram of diagrams.filter(({ name }) => pictures.has(name))) {
      const wing = wings.find(({ game }) => game === diagram.game);
      await this.add(addresses.diagramAddress(diagram.name), wing, (place) => diagramPage(place, diagram));
    }
    // A set's loop also visits what is added during it: the files that these files link to.
    for (const path of linked) await this.addFile(path);
    return this.built;
  }

  private async addWing(wing: Wing): Promise<void> {
    const room = (name: addresses.Room): string => addresses.roomAddress(wing, name);
    await this.add(room('architecture'), wing, (place) => architecturePage(place, wing));
    await this.add(room('questions'), wing, (place) => questionsPage(place, wing));
    for (const chapter of wing.chapters) {
      const address = addresses.patternAddress(wing, chapter.pattern);
      await this.add(address, wing, (place) => patternPage(place, wing, chapter));
    }
    if (wing.steps.length > 0) await this.add(room('turn'), wing, (place) => turnPage(place, wing));
    if (wing.script === null) return;
    this.built.set(room('play'), playPage(wing, this.site.language).markup);
    this.built.set(`${wing.game}/${wing.game}.js`, wing.script);
  }

  private async addFile(path: string): Promise<void> {
    const address = addresses.fileAddress(path);
    if (addresses.isImage(path)) {
      this.built.set(address, this.site.handbook.files.bytes(path));
      return;
    }
    const page = path.endsWith('.md') ? documentPage : sourcePage;
    await this.add(address, this.wingOf(path), (place) => page(place, path));
  }

  /** A game's files bear its name. The shared ones belong to no game, unless there is just one. */
  private wingOf(path: string): Wing | undefined {
    const { wings } = this.site;
    const words = path.split(/[/.-]/);
    return wings.find(({ game, report }) => path === report || words.includes(game) || wings.length === 1);
  }

  private async add(
    address: string,
    wing: Wing | undefined,
    page: (place: Place) => Page | Promise<Page>,
  ): Promise<void> {
    const place = new Place(this.site, address, wing);
    this.built.set(address, frame(place, await page(place)).markup);
  }
}

/** One complete diagram takes longer to draw than all the slides together, so only the default game has its own. */
function toDraw({ diagrams }: Handbook, defaultGame: string | undefined): Diagram[] {
  return [
    ...diagrams.filter(
      ({ kind, game, edition }) => kind !== 'classes' || (game === defaultGame && edition === undefined),
    ),
    ...diagrams.filter(({ kind }) => kind === 'states').map(sketchOf),
  ];
}
