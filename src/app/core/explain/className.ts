export function className(object: object): string {
  return nameInSource(object.constructor.name);
}

/** The bundler writes `_Board` or `Board2` where a name is taken. */
export function nameInSource(bundled: string): string {
  return bundled.replace(/^_|\d+$/g, '');
}
