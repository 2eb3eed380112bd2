import type { TypeId } from '../../read/code/SourceModel.js';

export type DiagramKind = 'layers' | 'classes' | 'overview' | 'pattern' | 'states';

export type Drawing = Readonly<{
  /** In PlantUML. */
  text: string;

  /** The types that each box or state stands for, by the `data-name` that it has in the SVG. */
  boxes: Readonly<Record<string, readonly TypeId[]>>;
}>;

export type Diagram = Drawing &
  Readonly<{
    /** Its path in `uml/`, without an extension: `GAME/pattern-state`. */
    name: string;
    kind: DiagramKind;

    /** `null` for shared code, and for a folder that has no games. */
    game: string | null;
    pattern?: string;
    edition?: string;

    /** The name of the enum of its states. */
    machine?: string;

    /** For a class diagram that is too large for one picture. */
    asSheets?: () => readonly (Drawing & Readonly<{ name: string }>)[];
  }>;
