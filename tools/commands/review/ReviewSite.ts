import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import type { Calendar } from '../../find/review/Calendar.js';
import type { TeamReview } from '../../find/review/Review.js';
import { Addresses, CLASS_PAGE, CLASS_TABLE } from '../../show/review/Addresses.js';
import { classPage } from '../../show/review/pages/classPage.js';
import { Frame } from '../../show/review/pages/Frame.js';
import { renduPage } from '../../show/review/pages/renduPage.js';
import { teamPage } from '../../show/review/pages/teamPage.js';
import { renduMarkdown } from '../../show/review/renduMarkdown.js';
import { ReviewTable } from '../../show/review/ReviewTable.js';
import type { ReviewWords } from '../../show/review/ReviewWords.js';
import { sectionsOf } from '../../show/review/sectionsOf.js';
import { GeneratedFolder } from '../files/GeneratedFolder.js';
import { dossierOf } from './dossierOf.js';
import { Illustrator } from './Illustrator.js';
import type { Reading } from './Reviewer.js';

const STYLES = ['tools/show/site/style/code.css', 'tools/show/review/review.css'];

/** The folder of `--out`. Each rendu is written as soon as it is read, and the pages about the class come last. */
export class ReviewSite {
  public readonly home: string = join(this.out, CLASS_PAGE);
  private readonly folder: GeneratedFolder = new GeneratedFolder(this.out, 'review');
  private readonly addresses: Addresses;
  private readonly illustrator: Illustrator;
  private readonly frame: Frame;
  private readonly written = new Set<string>();

  /** @throws FilesInTheWay at once, for a table in which the teacher has written marks. */
  public constructor(
    private readonly out: string,
    teams: readonly string[],
    private readonly words: ReviewWords,
    signal: AbortSignal,
  ) {
    const text = (path: string): string => readFileSync(packagePath(path), 'utf8');
    this.addresses = new Addresses(teams);
    this.illustrator = new Illustrator(this.folder, signal);
    this.frame = new Frame(words.language, STYLES.map(text).join(''), text('dist/pages/review.js'));
    this.folder.checkFree([CLASS_PAGE, CLASS_TABLE, ...teams.map((team) => this.addresses.ofTeam(team))]);
  }

  /** How many pictures were not there already. */
  public get drawings(): number {
    return this.illustrator.drawings;
  }

  public async add(team: string, reading: Reading): Promise<void> {
    const { addresses, illustrator, words } = this;
    const dossier = await dossierOf(team, reading, (text) =>
      illustrator.draw(text, addresses.ofPictures(team)),
    );
    const sections = sectionsOf(dossier, words);
    this.write([
      ...illustrator.takeFiles(),
      [addresses.ofRendu(team, reading.review, 'html'), renduPage(dossier, sections, words, this.frame)],
      [addresses.ofRendu(team, reading.review, 'md'), renduMarkdown(dossier, sections, words)],
    ]);
  }

  public stopDrawing(): Promise<void> {
    return this.illustrator.stop();
  }

  /** The review of one week leaves the pages of the others where they are. */
  public finish(teams: readonly TeamReview[], calendar: Calendar, isWhole: boolean): void {
    const { addresses, words, frame } = this;
    const files = new Map([
      [CLASS_PAGE, classPage(teams, calendar, addresses, words, frame)],
      [CLASS_TABLE, new ReviewTable(teams, words).csv()],
      ...teams.map((team) => [addresses.ofTeam(team.team), teamPage(team, addresses, words, frame)] as const),
    ]);
    this.folder.write(files, isWhole ? this.folder.written.filter((path) => !this.written.has(path)) : []);
  }

  private write(files: readonly (readonly [path: string, text: string])[]): void {
    for (const [path] of files) this.written.add(path);
    this.folder.write(new Map(files), []);
  }
}
