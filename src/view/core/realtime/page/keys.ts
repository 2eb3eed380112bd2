/** A key's name in lower case: "a", "left", "escape". */
export function keyOf({ key }: KeyboardEvent): string {
  return key.toLowerCase().replace('arrow', '');
}

export function isBrowserShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}
