import { renderer } from './renderer.js';

const BOX = /data-name="(\w+)"[^>]*><rect x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)"/g;

/** On a screen, once PlantUML has scaled it. */
export function pixelsOf(svg: string) {
  const [, width, height] = /<svg[^>]* width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  return [Number(width), Number(height)];
}

export function sizeOf(svg: string) {
  const [, width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? [];
  return { width: Number(width), height: Number(height) };
}

export function boxesOf(svg: string) {
  return [...svg.matchAll(BOX)].map(([, name, x, y, width, height]) => ({
    name,
    left: Number(x),
    top: Number(y),
    right: Number(x) + Number(width),
    bottom: Number(y) + Number(height),
  }));
}

/** Each pair of boxes of which one covers a part of the other. */
export function overlapsIn(svg: string) {
  const boxes = boxesOf(svg);
  return boxes.flatMap((a, index) =>
    boxes
      .slice(0, index)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => [a.name, b.name]),
  );
}

/** On its side or upright, inside the margins of the PDF. */
export function printsOnA3({ width, height }: ReturnType<typeof sizeOf>) {
  return (width <= 2379 && height <= 1492) || (width <= 1636 && height <= 2235);
}

/** Draws the diagrams, and names each that is too large or has a box covered. */
export async function faultsOf(
  diagrams: readonly { name: string; text: string }[],
  fits: typeof printsOnA3 = () => true,
) {
  const svgs = await renderer.render(diagrams);
  return svgs.flatMap((svg, index) => {
    const faults = [...overlapsIn(svg), ...(fits(sizeOf(svg)) ? [] : [Object.values(sizeOf(svg))])];
    return faults.map((fault) => `${diagrams[index]?.name ?? ''}: ${fault.join(', ')}`);
  });
}
