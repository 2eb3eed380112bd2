/**
 * The text of a file as people save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252.
 * No one library call reads all of these: a detector takes UTF-16 without a BOM for Latin-1.
 */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a BOM, UTF-16 gives itself away by the zero byte beside its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decode('utf-16le', bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return decode('utf-16be', bytes);
  try {
    // `stream` forgives a last character that is cut in two: such a file is cut short, not Windows-1252.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return decode('windows-1252', bytes);
  }
}

/** `stream` also avoids a shortcut of some Node versions, which read Windows-1252 as Latin-1. */
function decode(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
