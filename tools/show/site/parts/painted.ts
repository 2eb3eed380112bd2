import { CODES, STYLE_CODE } from '../../../../src/view/core/text/paint.js';
import { type Html, markup } from '../../markdown/Html.js';

const SWITCHES = Object.entries(CODES).map(([style, [on, off]]) => ({ style, on, off }));

/** A line that was painted for a terminal, with a class for each style in place of its codes. */
export function painted(line: string): Html {
  const codes = line.match(STYLE_CODE)?.map((code) => Number(code.replace(/\D/g, ''))) ?? [];
  let inForce: typeof SWITCHES = [];
  const stretches = line.split(STYLE_CODE).map((text, position) => {
    const code = codes[position - 1];
    const started = SWITCHES.filter(({ on }) => on === code);
    // A new colour replaces the old, and one code ends them all.
    inForce = [...inForce.filter(({ off }) => off !== code && off !== started[0]?.off), ...started];
    const classes = inForce.map(({ style }) => style).join(' ');
    return classes === '' || text === '' ? text : markup`<span class="${classes}">${text}</span>`;
  });
  return markup`${stretches}`;
}
