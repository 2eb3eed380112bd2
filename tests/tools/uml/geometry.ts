const BOX = /data-name="(\w+)"[^>]*><rect x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)"/g;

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
