import { posix } from 'node:path';
import type { FileTree } from './FileTree.js';

/** Hidden files and libraries are nobody's design. */
export const NOT_OURS = /(^|\/)(\.|node_modules(\/|$))/;

export const PLANTUML = /\.(puml|plantuml|pu|uml|wsd)$/i;

const SOURCE = /(?<!\.d)\.[cm]?tsx?$|\.java$/;
const OTHER_LANGUAGE = /\.([cm]?jsx?|kt|scala|py|cs|cpp)$/;
export const TEST_FOLDER = /^(.*?\/)??([tT]ests?|__tests__)\//;
const TEST = new RegExp(`${TEST_FOLDER.source}|\\.(test|spec)\\.\\w+$`);
const NAMED_AS_JAVA_TEST = /((^|\/)Test[A-Z]\w*|Tests?)\.java$/;
const TEST_LIBRARY = /^\s*import (static )?(org\.junit|org\.testng|junit)\b|^\s*@Test\b/m;
const TEST_BY_HAND = /\bvoid (main|test\w*) ?\(|\bassert/;

/** Where npm's tools write. Anywhere else, it is a package that bears this name. */
const OUTPUT = /^(.*\/)?(dist|coverage)\//;

const NO_CODE = /\.(md|txt|pdf|docx?|odt|puml|svg|png|jpe?g|gif|json|xml|ya?ml|jar|zip)$/i;

/** `unread` is code that is neither TypeScript nor Java, and `built` the folders of a build's output. */
export type SortedFiles = Readonly<
  Record<'sources' | 'tests' | 'unread' | 'built' | 'links', readonly string[]>
>;

/** By its path alone. */
export function isProgram(path: string): boolean {
  return SOURCE.test(path) && !TEST.test(path) && !NOT_OURS.test(path);
}

/** Tells the program from what stands around it. Only the files under `folder` may be the program's. */
export async function sortFiles(
  tree: Pick<FileTree, 'paths' | 'links' | 'read'>,
  folder = '',
): Promise<SortedFiles> {
  const all = new Set(tree.paths.filter((path) => !NOT_OURS.test(path)).sort());
  const outputOf = (path: string): string | null => {
    const [output, parent = ''] = OUTPUT.exec(path) ?? [];
    return output !== undefined && all.has(`${parent}package.json`) ? output : null;
  };
  const written = [...all].filter((path) => outputOf(path) === null);
  const program = written.filter((path) => path.startsWith(folder) && !TEST.test(path));
  const code = program.filter((path) => SOURCE.test(path));
  const javaTests = await javaTestsAmong(code, tree);
  const isTest = (path: string): boolean =>
    path.startsWith(folder)
      ? TEST.test(path) || javaTests.has(path)
      : TEST.test(path) || NAMED_AS_JAVA_TEST.test(path);
  return {
    sources: code.filter((path) => !javaTests.has(path)),
    tests: written.filter((path) => SOURCE.test(path) && isTest(path)),
    unread: program.filter((path) => OTHER_LANGUAGE.test(path) && !OUTPUT.test(path)),
    built: [...new Set([...all].flatMap((path) => outputOf(path) ?? []))].filter((path) =>
      path.startsWith(folder),
    ),
    links: tree.links.filter((path) => path.startsWith(folder) && mayLeadToCode(path)),
  };
}

/** `TestDeForce` may be a class of the game. A test uses a library, or else checks things and is used by no class. */
async function javaTestsAmong(code: readonly string[], tree: Pick<FileTree, 'read'>): Promise<Set<string>> {
  const suspects = code.filter((path) => NAMED_AS_JAVA_TEST.test(path));
  if (suspects.length === 0) return new Set();
  const texts = await tree.read(code);
  const others = code.filter((path) => !NAMED_AS_JAVA_TEST.test(path));
  const used = new Set(others.flatMap((path) => texts.get(path)?.match(/\w*Test\w*/g) ?? []));
  const isTest = (path: string): boolean => {
    const text = texts.get(path) ?? '';
    return TEST_LIBRARY.test(text) || (TEST_BY_HAND.test(text) && !used.has(posix.basename(path, '.java')));
  };
  return new Set(suspects.filter(isTest));
}

function mayLeadToCode(link: string): boolean {
  return !NOT_OURS.test(link) && !NO_CODE.test(link);
}
