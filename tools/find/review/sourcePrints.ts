import type { Texts } from '../../read/project/FileTree.js';
import { fingerprintOf } from '../../read/stamp.js';
import type { SourcePrint } from './Snapshot.js';

/** A text between quotes comes first, so that the `//` in it starts no comment. */
const NO_CODE = /("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|^[ \t]*(?:package|import) .*/gm;

export function sourcePrints(sources: Texts): SourcePrint[] {
  return Array.from(sources, ([path, text]) => {
    const code = text.replace(NO_CODE, '$1').replace(/\s+/g, '');
    return { path, print: fingerprintOf(code), length: code.length };
  });
}
