import type { GameGuide } from './GameGuide.js';
import type { SourceModel } from '../source/SourceModel.js';
import type { Diagram } from '../uml/Diagram.js';
import type { Chapter } from './Chapter.js';
import type { GameCode } from './GameCode.js';
import type { ProjectFiles } from './ProjectFiles.js';

/** One game: what its author says of it, and what its code shows. */
export type HandbookGame = Readonly<{
  name: string;
  guide: GameGuide;
  code: GameCode;
  chapters: readonly Chapter[];

  /** The path of its design report, if it has one. */
  report: string | null;
}>;

/** All that `patterns` and the site tell of the project. The games are in the order of the catalogue. */
export type Handbook = Readonly<{
  files: ProjectFiles;
  model: SourceModel;
  diagrams: readonly Diagram[];
  games: readonly HandbookGame[];
}>;

/** A game that adds no class to a pattern has the slide of the shared code. */
export function diagramOf(pattern: string, game: string, { diagrams }: Handbook): Diagram | undefined {
  const slides = diagrams.filter((diagram) => diagram.pattern === pattern);
  return slides.find((slide) => slide.game === game) ?? slides.find((slide) => slide.game === null);
}
