/** The name of an object's class in the source. The bundler may have made it `_Board` or `Board2`. */
export function className(object: object): string {
  return object.constructor.name.replace(/^_|\d+$/g, '');
}
