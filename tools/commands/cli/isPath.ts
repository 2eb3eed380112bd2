/** Whether a word names a user's file. A path has a folder or an extension, which no game or strategy has. */
export function isPath(word: string): boolean {
  return /[\\/]|^\.\.?$/.test(word) || isScript(word);
}

export function isScript(word: string): boolean {
  return /\.[cm]?[jt]s$/i.test(word);
}
