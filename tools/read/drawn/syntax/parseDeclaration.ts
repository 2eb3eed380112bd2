import { Cursor } from './Cursor.js';

export type Parent = Readonly<{ name: string; isImplemented: boolean }>;

/** The first line of a class, a package or any other shape. */
export type Declaration = Readonly<{
  /** In lower case. */
  keyword: string;
  /** By which arrows name it. */
  code: string;
  label: string;
  /** Its stereotypes and `$tags`, as written. */
  marks: readonly string[];
  parents: readonly Parent[];
  /** What follows its opening brace, and `null` if it has none. */
  body: string | null;
}>;

export const CLASS_KEYWORDS =
  'abstract class|abstract|class|interface|enum|record|dataclass|entity|exception|struct|annotation|protocol|metaclass|stereotype';

export const GROUP_KEYWORDS =
  'package|namespace|folder|frame|rectangle|node|cloud|database|component|card|artifact|file|storage|queue|stack|hexagon';

const OTHER_KEYWORDS =
  'circle|diamond|object|map|json|actor|usecase|agent|person|label|boundary|control|collections';

/** PlantUML refuses most of Java's modifiers. What they mean is plain all the same. */
const MODIFIERS = /[-+#~]? ?(?:(?:public|private|protected|static|final|sealed|mix_) ?)*/iy;
const KEYWORD = new RegExp(
  `(?:${CLASS_KEYWORDS}|${GROUP_KEYWORDS}|${OTHER_KEYWORDS})(?=[ "])|<>|\\(\\)`,
  'iy',
);

/** A declared name may hold more signs than one in an arrow, where a dash would start the shaft. */
const CODE = /"[^"]*"|(?:[^\s{}<>"#:(),[«]|::)+/y;
const MARK = /<<.*?>>|«[^»]*»|\$[\p{L}\d_]+|\{abstract\}/iuy;
const LOOK = /##?(?:\[\w+\])?[^\s{]*|\[\[.*?\]\]/y;

/** `class "Label" as Code<T> <<mark>> #colour extends A implements B, C {`, where only the first name is required. */
export function parseDeclaration(text: string): Declaration | null {
  const cursor = new Cursor(text);
  cursor.take(MODIFIERS);
  const keyword = cursor.take(KEYWORD)?.toLowerCase();
  const first = cursor.take(CODE);
  // `Entity --> Weapon` is an arrow.
  if (keyword === undefined || first === null || /^[-.=*|+^]/.test(first)) return null;
  cursor.skipGenerics();
  const second = cursor.take(/as(?=[ "])/iy) === null ? first : cursor.take(CODE);
  if (second === null) return null;
  const marks: string[] = [];
  const parents: Parent[] = [];
  while (takeDetail(cursor, marks, parents));
  const body = cursor.take(/\{/y) === null ? null : cursor.rest();
  if (!cursor.isAtEnd) return null;
  const [code, label] = second.startsWith('"') ? [first, second] : [second, first];
  return { keyword, code: code.replaceAll('"', ''), label: label.replaceAll('"', ''), marks, parents, body };
}

function takeDetail(cursor: Cursor, marks: string[], parents: Parent[]): boolean {
  const mark = cursor.take(MARK);
  if (mark !== null) marks.push(mark);
  const clause = cursor.take(/(?:extends|implements)(?=[ "])/iy);
  if (clause !== null) parents.push(...takeParents(cursor, clause.toLowerCase() === 'implements'));
  return mark !== null || clause !== null || cursor.take(LOOK) !== null || cursor.skipGenerics();
}

function takeParents(cursor: Cursor, isImplemented: boolean): Parent[] {
  const parents: Parent[] = [];
  do {
    const name = cursor.name();
    if (name !== null) parents.push({ name: name.replaceAll('"', ''), isImplemented });
    cursor.skipGenerics();
  } while (cursor.take(/,/y) !== null);
  return parents;
}
