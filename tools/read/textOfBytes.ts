/** Git may have changed the line ends of a file, and an editor added a byte order mark. */
export function textOfBytes(bytes: Uint8Array | undefined): string {
  return new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
}
