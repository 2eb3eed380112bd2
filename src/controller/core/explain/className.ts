export function className(object: object): string {
  return nameInSource(object.constructor.name);
}

/** The bundler writes `_Board` for a class that uses its own name. */
export function nameInSource(bundled: string): string {
  return bundled.replace(/^_/, '');
}
