import type { GameGuide } from '../../view/core/guide/GameGuide.js';
import type { SourceModel } from '../source/SourceModel.js';
import type { Diagram } from '../uml/Diagram.js';
import type { Chapter } from './Chapter.js';
import type { GameCode } from './GameCode.js';
import type { ProjectFiles } from './ProjectFiles.js';

export type Volume = Readonly<{
  game: string;
  guide: GameGuide;
  code: GameCode;
  chapters: readonly Chapter[];

  /** The path of its design report, if it has one. */
  report: string | null;
}>;

/** The project as its guide tells it: a volume for each game of the catalogue, the default game first. */
export type Handbook = Readonly<{
  files: ProjectFiles;
  model: SourceModel;
  diagrams: readonly Diagram[];
  volumes: readonly Volume[];
}>;

/** A report bears its game's name, but the default game's may be simply `rapport.md`. */
export function reportOf(game: string, isDefault: boolean, files: ProjectFiles): string | null {
  const names = isDefault ? [game, 'rapport'] : [game];
  return names.map((name) => `rapports/${name}.md`).find((path) => files.has(path)) ?? null;
}

/** A game that adds no class to a pattern has the slide of the shared code. */
export function diagramOf(pattern: string, game: string, { diagrams }: Handbook): Diagram | undefined {
  const slides = diagrams.filter((diagram) => diagram.pattern === pattern);
  return slides.find((slide) => slide.game === game) ?? slides.find((slide) => slide.game === null);
}
