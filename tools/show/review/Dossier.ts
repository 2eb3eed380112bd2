import type { Inspection } from '../../find/Inspection.js';
import type { RenduReview } from '../../find/review/Review.js';
import type { DrawnDiagram, Line } from '../../read/drawn/Drawn.js';
import type { ProjectFiles } from '../../read/project/ProjectFiles.js';
import type { Html } from '../markdown/Html.js';
import type { Diagram } from '../uml/Diagram.js';
import type { Rendering } from '../uml/svg/DrawingThread.js';

/** A diagram of the team's. `lines` are those that PlantUML drew it from. */
export type DrawnPicture = Readonly<{
  rendering: Rendering;
  lines: readonly Line[];
  refused: readonly Line[];
  /** Its boxes could not be placed in the direction that they chose. */
  isTurned: boolean;
}>;

export type CodePicture = Pick<Diagram, 'boxes'> & Readonly<{ rendering: Rendering }>;

/** All that the page of one rendu shows. */
export type Dossier = Readonly<{
  team: string;
  review: RenduReview;
  inspection: Inspection | null;
  files: ProjectFiles;
  /** The files whose text the page carries. */
  listed: readonly string[];
  drawn: Readonly<{ diagram: DrawnDiagram; pictures: readonly DrawnPicture[] }> | null;
  coded: readonly CodePicture[];
  report: Html | null;
  /** A report in PDF or Word, to download. */
  document: Readonly<{ name: string; address: string }> | null;
}>;
