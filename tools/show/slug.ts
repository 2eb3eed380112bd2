import { withoutAccents } from './uml/drawing/plantUml.js';

/** A name as a part of a file name: `FactoryMethod` gives `factory-method`. */
export function slug(name: string): string {
  const words = withoutAccents(name).replace(/([a-z])([A-Z])/g, '$1-$2');
  return words.toLowerCase().replace(/[^a-z0-9]+/g, '-');
}
