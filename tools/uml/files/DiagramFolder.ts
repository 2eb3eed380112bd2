import { existsSync, readdirSync, readFileSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../../src/storage/core/writeWhole.js';
import { textOfBytes } from '../../textOfBytes.js';
import type { Diagram } from '../Diagram.js';
import type { SvgRenderer } from '../svg/SvgRenderer.js';
import { fingerprintOf, stampedPicture, stampedText, stampOf } from './stamp.js';

/** The files that a folder should hold, by path: a diagram's text in a `.puml`, its picture in a `.svg`. */
export type Contents = ReadonlyMap<string, Diagram>;

/** `foreign`: a file that was not generated stands where a diagram should. */
export type Difference = Readonly<{ kind: 'missing' | 'stale' | 'orphaned' | 'foreign'; path: string }>;

/** Keeps the generated files of one folder in step with the diagrams, and touches no other file. */
export class DiagramFolder {
  public constructor(
    public readonly root: string,
    private readonly contents: Contents,
  ) {}

  /** A text for each diagram, and a picture if they are asked for or if it has one already. */
  public static of(root: string, diagrams: readonly Diagram[], withPictures: boolean): DiagramFolder {
    const contents = new Map<string, Diagram>();
    for (const diagram of diagrams) {
      const picture = `${diagram.name}.svg`;
      contents.set(`${diagram.name}.puml`, diagram);
      if (withPictures || isGenerated(root, picture)) contents.set(picture, diagram);
    }
    return new DiagramFolder(root, contents);
  }

  /** Writes nothing. */
  public differences(): Difference[] {
    const outOfStep = [...this.contents].flatMap(([path, diagram]): Difference[] => {
      if (!existsSync(join(this.root, path))) return [{ kind: 'missing', path }];
      if (!isGenerated(this.root, path)) return [{ kind: 'foreign', path }];
      return this.isFresh(path, diagram) ? [] : [{ kind: 'stale', path }];
    });
    const others = this.pathsIn('').filter((path) => !this.contents.has(path));
    const orphans = others.filter((path) => isGenerated(this.root, path));
    return [...outOfStep, ...orphans.sort().map((path): Difference => ({ kind: 'orphaned', path }))];
  }

  /** Mends every difference but the foreign files. Pictures are drawn first: if one fails, nothing changes. */
  public async update(renderer: SvgRenderer): Promise<Difference[]> {
    const differences = this.differences();
    const due = [...this.contents].filter(([path]) =>
      differences.some((difference) => difference.path === path && difference.kind !== 'foreign'),
    );
    const pictures = due.filter(([path]) => isPicture(path));
    const svgs = await renderer.render(pictures.map(([, diagram]) => diagram));
    for (const [path, { text }] of due) {
      const svg = isPicture(path) ? svgs.shift() : undefined;
      const content = svg === undefined ? stampedText(path, text) : stampedPicture(path, text, svg);
      writeWhole(join(this.root, path), content, { flush: false });
    }
    for (const { kind, path } of differences) if (kind === 'orphaned') unlinkSync(join(this.root, path));
    return differences;
  }

  private isFresh(path: string, { text }: Diagram): boolean {
    const content = read(this.root, path);
    if (isPicture(path)) return stampOf(content).fingerprint === fingerprintOf(text);
    return content === stampedText(path, text);
  }

  /** Diagrams are never deeper than one sub-folder. */
  private pathsIn(folder: string): string[] {
    if (!existsSync(this.root)) return [];
    return readdirSync(join(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return folder === '' ? this.pathsIn(`${entry.name}/`) : [];
      return /\.(puml|svg)$/.test(entry.name) ? [folder + entry.name] : [];
    });
  }
}

function isPicture(path: string): boolean {
  return path.endsWith('.svg');
}

function isGenerated(root: string, path: string): boolean {
  const isFile = existsSync(join(root, path)) && statSync(join(root, path)).isFile();
  return isFile && stampOf(read(root, path)).path === path;
}

function read(root: string, path: string): string {
  return textOfBytes(readFileSync(join(root, path)));
}
