/** The terminal's codes that switch each style on and off. */
export const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [94, 39],
  magenta: [35, 39],
  cyan: [36, 39],
  grey: [90, 39],
} as const;

export type Style = keyof typeof CODES;

const ESCAPE = '\u001b';

/** Matches one style code. */
export const STYLE_CODE = new RegExp(`${ESCAPE}\\[\\d+m`, 'g');

/** Views always paint; the terminal takes the paint off when colour is not wanted. */
export function paint(style: Style, text: string): string {
  const [on, off] = CODES[style];
  return `${ESCAPE}[${on}m${text}${ESCAPE}[${off}m`;
}

export function unpainted(text: string): string {
  return text.replace(STYLE_CODE, '');
}
