import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { firstOnTheWay } from '../files/firstOnTheWay.js';
import { GeneratedFolder } from '../files/GeneratedFolder.js';
import { fingerprintOf, stampedPicture, stampedText, stampOf } from '../../read/stamp.js';
import type { Diagram } from '../../show/uml/Diagram.js';
import type { Drawable, SvgRenderer } from '../../show/uml/svg/SvgRenderer.js';
import { recogniseUnsealed } from './recogniseUnsealed.js';

/** The files that a folder should hold, by path: a diagram's text in a `.puml`, its picture in a `.svg`. */
export type Contents = ReadonlyMap<string, Drawable>;

/** `foreign`: what stands there was not generated, or has been changed since. */
export type Difference = Readonly<{ kind: 'missing' | 'stale' | 'orphaned' | 'foreign'; path: string }>;

/** A sheet of a game's diagram is the deepest: `GAME/classes/SHEET.svg`. */
const DEEPEST = 3;

/** Keeps the diagrams of one folder in step with the code. */
export class DiagramFolder {
  private readonly files: GeneratedFolder;

  public constructor(
    public readonly root: string,
    private readonly contents: Contents,
  ) {
    this.files = new GeneratedFolder(root, 'uml');
  }

  /** A text for each diagram, and pictures if they are asked for or if it has some already. */
  public static of(root: string, diagrams: readonly Diagram[], withPictures: boolean): DiagramFolder {
    const stamped = new DiagramFolder(root, new Map()).stampedPaths();
    const contents = new Map<string, Drawable>();
    for (const diagram of diagrams) {
      const { name, asSheets } = diagram;
      contents.set(`${name}.puml`, diagram);
      if (!withPictures && !stamped.some((path) => path === `${name}.svg` || path.startsWith(`${name}/`)))
        continue;
      const pictures = asSheets?.().map((sheet) => ({ ...sheet, name: `${name}/${sheet.name}` })) ?? [
        diagram,
      ];
      for (const picture of pictures) contents.set(`${picture.name}.svg`, picture);
    }
    return new DiagramFolder(root, contents);
  }

  /** Writes nothing. */
  public async differences(renderer: Pick<SvgRenderer, 'render'>): Promise<Difference[]> {
    const stamped = this.stampedPaths();
    await recogniseUnsealed(this.files, stamped, this.contents, renderer);
    const paths = new Set([...this.contents.keys(), ...stamped]);
    return [...paths].flatMap((path) => {
      const kind = this.differenceAt(path);
      return kind === null ? [] : [{ kind, path }];
    });
  }

  /** @throws FilesInTheWay if any of these differences could not be mended. */
  public checkFree(differences: readonly Difference[]): void {
    this.files.checkFree(differences.map(({ path }) => path));
  }

  /** The texts come first, so that they are there even if a picture cannot be drawn. */
  public async mend(
    differences: readonly Difference[],
    renderer: Pick<SvgRenderer, 'render'>,
  ): Promise<void> {
    const paths = differences.map(({ path }) => path);
    const due = [...this.contents].filter(([path]) => paths.includes(path));
    const texts = due.filter(([path]) => !isPicture(path));
    const orphans = paths.filter((path) => !this.contents.has(path));
    this.files.write(new Map(texts.map(([path, { text }]) => [path, stampedText(path, text)])), orphans);

    const pictures = due.filter(([path]) => isPicture(path));
    const svgs = await renderer.render(pictures.map(([, picture]) => picture));
    const drawn = pictures.map(
      ([path, { text }], at) => [path, stampedPicture(path, text, svgs[at] ?? '')] as const,
    );
    this.files.write(new Map(drawn));
  }

  private differenceAt(path: string): Difference['kind'] | null {
    if (firstOnTheWay(this.root, path) === null) return 'missing';
    if (!this.files.owns(path)) return 'foreign';
    const diagram = this.contents.get(path);
    if (diagram === undefined) return 'orphaned';
    return this.isFresh(path, diagram) ? null : 'stale';
  }

  private isFresh(path: string, { text }: Drawable): boolean {
    const content = this.files.text(path) ?? '';
    if (!isPicture(path)) return content === stampedText(path, text);
    const { source, seal } = stampOf(content);
    return seal !== undefined && source === fingerprintOf(text);
  }

  /** The files that say that they were generated where they stand. */
  private stampedPaths(): string[] {
    const paths = existsSync(this.root) ? this.pathsIn('', DEEPEST) : [];
    return paths.filter((path) => stampOf(this.files.text(path) ?? '').path === path).sort();
  }

  private pathsIn(folder: string, depth: number): string[] {
    return readdirSync(join(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return depth > 1 ? this.pathsIn(`${folder}${entry.name}/`, depth - 1) : [];
      return /\.(puml|svg)$/.test(entry.name) ? [folder + entry.name] : [];
    });
  }
}

function isPicture(path: string): boolean {
  return path.endsWith('.svg');
}
