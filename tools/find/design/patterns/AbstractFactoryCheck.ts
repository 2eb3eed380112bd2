import type { SourceType } from '../../../read/code/SourceModel.js';
import { isAbstract } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { distinct } from '../Spot.js';
import { Creations } from './Creations.js';
import { type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A factory declares a method for each kind of product, and each subclass builds a whole family of them. */
export class AbstractFactoryCheck implements PatternCheck {
  public readonly pattern = 'AbstractFactory';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    return isAbstract(type) && /^(AbstractFactory|FabriqueAbstraite)$/.test(type.name);
  }

  public examine(factory: SourceType): Showing {
    const creations = new Creations(factory, this.program);
    const kinds = distinct(creations.all.map(({ result }) => result));
    return {
      ...creations.showing(['AbstractFactory', 'ConcreteFactory', 'Product']),
      missing:
        kinds.length === 0
          ? unless(false, 'no-creation-method', factory)
          : unless(kinds.length > 1, 'one-product', factory),
      isEvident: creations.areFamily,
    };
  }
}
