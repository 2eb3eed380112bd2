import { Html } from './Html.js';

/** Code, style and tags, which must stay as they are. */
const NOT_PROSE = /(<code>[^]*?<\/code>|<style>[^]*?<\/style>|<[^>]*>)/;

/** Curls the apostrophes, and makes unbreakable the spaces that French puts beside its signs. */
export function frenchTypography(html: Html): Html {
  const pieces = html.markup
    .split(NOT_PROSE)
    .map((piece) => (piece.startsWith('<') ? piece : typeset(piece)));
  return Html.trusted(pieces.join(''));
}

function typeset(prose: string): string {
  return prose
    .replace(/(?<=\p{L})&#39;/gu, '’')
    .replace(/(?<=«)\s|\s(?=[:»%])/g, '\u00a0')
    .replace(/\s(?=[;!?])|(?<=\d) (?=\d{3}\b)/g, '\u202f');
}
