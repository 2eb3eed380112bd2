import { inflateSync } from 'node:zlib';

/** The longest side of each page of a PDF that Chromium printed, and its smallest letters. Both are in points. */
export function pdfFacts(bytes: Uint8Array) {
  const pdf = Buffer.from(bytes).toString('latin1');
  const pages = Array.from(pdf.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g), ([, width, height]) =>
    Math.max(Number(width), Number(height)),
  );
  const streams = Array.from(
    pdf.matchAll(/\/FlateDecode[^>]*>> stream\n([^]*?)\nendstream/g),
    ([, data = '']) => inflateSync(Buffer.from(data, 'latin1')).toString('latin1'),
  );
  const letters = streams.filter((stream) => / Tf$/m.test(stream)).flatMap(lettersOf);
  return { pages, smallestLetter: Math.min(...new Set(letters)) };
}

/** `cm` scales what follows, until a `Q` brings back what `q` saved. `Tf` sets the size of the font. */
function lettersOf(stream: string) {
  const saved: number[] = [];
  const sizes: number[] = [];
  let scale = 1;
  for (const line of stream.split('\n')) {
    const words = line.split(' ');
    if (line === 'q') saved.push(scale);
    if (line === 'Q') scale = saved.pop() ?? 1;
    if (line.endsWith(' cm')) scale *= Math.hypot(Number(words[0]), Number(words[1]));
    if (line.endsWith(' Tf')) sizes.push(scale * Number(words[1]));
  }
  return sizes;
}
