import type { Texts } from '../../read/project/FileTree.js';
import { fingerprintOf } from '../../read/stamp.js';
import type { SourcePrint } from './Snapshot.js';

const QUOTED = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[^])*`/;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))/;
const IMPORT = /^[ \t]*(?:package|import) (?:(?:type )?\{[^}]*\})?.*/;

/** A text between quotes comes first, and is kept, so that the `//` in it starts no comment. */
const NO_CODE = new RegExp(`(${QUOTED.source})|${COMMENT.source}|${IMPORT.source}`, 'gm');

export function sourcePrints(sources: Texts): SourcePrint[] {
  return Array.from(sources, ([path, text]) => {
    const code = text.replace(NO_CODE, '$1').replace(/\s+/g, '');
    return { path, print: fingerprintOf(code), length: code.length };
  });
}
