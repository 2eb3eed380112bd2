import { posix } from 'node:path';
import type { SourceType } from '../../../read/code/SourceModel.js';
import type { Project } from '../../../read/project/Project.js';

const NOT_CODE = /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\//g;
/** Since Java 25 it need not be static, nor have a parameter, nor stand in a class. */
const MAIN = /\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\b[^,)]*[\].][^,)]*\))/g;
const PACKAGE = /^\s*package\s+([^\s;]+)/m;
const USUAL_NAME = /(^|\.)(Main|App|Application|Launcher|Lanceur)$/;

/** The classes that `java` can start, by the names that it knows them by, the likeliest first. */
export async function mainClasses(project: Project, sources: readonly string[]): Promise<string[]> {
  const { model } = await project.readableCode();
  const names: string[] = [];
  for (const [path, text] of await project.files.skim(sources)) {
    const code = text.replace(NOT_CODE, (skipped) => skipped.replace(/[^\n]/g, ' '));
    const [, folder] = PACKAGE.exec(code) ?? [];
    for (const { index } of code.matchAll(MAIN)) {
      const line = code.slice(0, index).split('\n').length;
      const name = classAt(line, path, model.types);
      names.push(folder === undefined ? name : `${folder}.${name}`);
    }
  }
  return [...new Set([...names.filter((name) => USUAL_NAME.test(name)), ...names])];
}

/** A nested class is `Outer$Inner`. */
function classAt(line: number, path: string, types: readonly SourceType[]): string {
  const around = types
    .filter((type) => type.file === path && type.line <= line && line <= type.endLine)
    .sort((left, right) => left.line - right.line);
  return around.map(({ name }) => name.replace(/.*\./, '')).join('$') || posix.basename(path, '.java');
}
