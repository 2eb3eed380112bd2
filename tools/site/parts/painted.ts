import { paint, STYLE_CODE, type Style } from '../../../src/view/core/text/paint.js';
import { type Html, markup } from '../../markdown/Html.js';

const STYLES: readonly Style[] = [
  'bold',
  'dim',
  'inverse',
  'red',
  'green',
  'yellow',
  'blue',
  'magenta',
  'cyan',
  'grey',
];

/** The codes that a terminal gets before and after a text in each style. */
const SWITCHES = STYLES.map((style) => {
  const [on, off] = paint(style, ' ').split(' ');
  return { style, on, off };
});

/** A line that was painted for a terminal, with a class for each style in place of its codes. */
export function painted(line: string): Html {
  const codes = line.match(STYLE_CODE) ?? [];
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
