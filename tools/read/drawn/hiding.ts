import type { Shape } from './Shape.js';

const ORDER = /^(hide|remove|show|restore) (\S+|<<.*>>|".*")$/i;

/** These hide a part of every box. What the text says of its members still stands. */
const PARTS = /^(members?|fields?|attributes?|methods?|circles?|circled|stereotypes?|footbox)$/i;

/** Obeys `hide` and `remove`, then `show` and `restore`, in their order. Each names a class, a package or a mark. */
export function applyHiding(
  orders: readonly string[],
  shapes: readonly Shape[],
  linked: ReadonlySet<Shape>,
): void {
  for (const order of orders) {
    const [, verb = '', target = ''] = ORDER.exec(order) ?? [];
    if (verb === '' || PARTS.test(target)) continue;
    const name = target.replaceAll('"', '');
    const isMeant = (shape: Shape): boolean => {
      if (name === '@unlinked') return !linked.has(shape);
      if (name.endsWith('*')) return shape.path.startsWith(name.slice(0, -1));
      const isMarked = shape.marks.some((mark) => mark.replaceAll(' ', '') === name.replaceAll(' ', ''));
      return isMarked || shape.code === name || `${shape.path}.`.startsWith(`${name}.`);
    };
    for (const shape of shapes.filter(isMeant)) shape.isHidden = /hide|remove/i.test(verb);
  }
}
