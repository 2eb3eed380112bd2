/** Control characters, and the marks that reverse the direction of text or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes a user's text safe to print: it can no longer move the cursor or change a colour. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(UNPRINTABLE, '\ufffd');
}

/** A user's text as a message quotes it: printable, and cut if it is long. */
export function excerpt(text: string, limit = 40): string {
  const characters = Array.from(printable(text.slice(0, 2 * limit + 2)));
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('');
}
