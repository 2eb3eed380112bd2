import { type Code, codeIn } from './codeIn.js';
import { type FileReader, FolderTree } from './FolderTree.js';

/**
 * All of a folder, taken as one program.
 * @throws SourceError for a syntax error or a stray tag.
 */
export function readFolder(folder: string, read: FileReader): Promise<Code> {
  return codeIn(FolderTree.of(folder, read));
}
