import { stampOf } from '../stamp.js';
import { DiagramReader } from './DiagramReader.js';
import type { DrawnDiagram, Line } from './Drawn.js';
import { parseDeclaration } from './syntax/parseDeclaration.js';
import { parseLink } from './syntax/parseLink.js';
import { blocksOf } from './text/blocksOf.js';
import { Preprocessor } from './text/Preprocessor.js';

/** The whole comment: "Extrait du cours" only says where something comes from. */
const EXCERPT = /^[ \t]*'[ \t]*(?:excerpt|extrait)[ \t]*\r?$/im;

/** Other kinds of diagram have entities and interfaces too, but none with a body. */
const ONLY_IN_CLASS_DIAGRAMS = /^(abstract|class|enum|record|dataclass|struct|exception|annotation|protocol)/;
const ONLY_IN_OTHER_DIAGRAMS =
  /^(?:(?:actor|participant|usecase|state|component|activate|alt|loop) [^-.<*:]|autonumber|start$|\[\*\])/i;

/** Reads the class diagrams of a file as one. It opens no other file. */
export function readDiagram(file: string, source: string): DrawnDiagram {
  const blocks = classBlocksOf(source);
  const reader = new DiagramReader();
  for (const { lines } of blocks) reader.read(lines);
  const skipped = blocks.flatMap(({ unread }) => unread);
  const byLine = new Map([...skipped, ...reader.unread].map((line) => [line.line, line]));
  const unread = [...byLine.values()].sort((left, right) => left.line - right.line);
  const extent = extentOf(source);
  // What was not opened or not run may well draw the classes that are lacking.
  const mayDrawMore = extent === 'whole' && skipped.length > 0;
  return { file, ...reader.drawing(), unread, extent: mayDrawMore ? 'some types' : extent };
}

/** The lines of its class diagrams, without those of the sequences or states that stand beside them. */
export function classBlocksOf(source: string): Preprocessor[] {
  const blocks = blocksOf(source).map((block) => new Preprocessor(block));
  const sure = blocks.filter(({ lines }) => lines.some(speaksOfClasses));
  if (sure.length > 0) return sure;
  return blocks.filter(({ lines, unread }) => {
    const hasInterface = lines.some(({ text }) => parseDeclaration(text) !== null);
    return (
      (hasInterface || unread.length > 0) && !lines.some(({ text }) => ONLY_IN_OTHER_DIAGRAMS.test(text))
    );
  });
}

/** What PlantUML is given to draw: its class diagrams, or else all that it has, with no line that names another file. */
export function drawableBlocksOf(source: string): Line[][] {
  const blocks = blocksOf(source).filter(({ length }) => length > 0);
  const ofClasses = blocks.filter((block) => new Preprocessor(block).lines.some(speaksOfClasses));
  const isDrawable = ({ text }: Line): boolean =>
    !/^(! ?(include|import)|! ?theme .* from |newpage)/i.test(text);
  return (ofClasses.length > 0 ? ofClasses : blocks).map((block) => block.filter(isDrawable));
}

function speaksOfClasses({ text }: Line): boolean {
  const link = parseLink(text);
  if (link !== null) return /<\||\|>|\*/.test(`${link.left.head} ${link.right.head}`);
  const { keyword = '', body = null } = parseDeclaration(text) ?? {};
  return ONLY_IN_CLASS_DIAGRAMS.test(keyword) || (/^(interface|entity)$/.test(keyword) && body !== null);
}

function extentOf(source: string): DrawnDiagram['extent'] {
  const { path } = stampOf(source);
  if (path === undefined) return EXCERPT.test(source) ? 'excerpt' : 'whole';
  if (path === 'classes.puml') return 'whole';
  return /(^|\/)classes/.test(path) ? 'some types' : 'excerpt';
}
