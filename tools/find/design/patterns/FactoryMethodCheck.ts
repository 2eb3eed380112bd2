import type { SourceType } from '../../../read/code/SourceModel.js';
import { isAbstract, operationsIn } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { Creations } from './Creations.js';
import { type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A creator declares a method that returns a product, and each subclass chooses the class that it builds. */
export class FactoryMethodCheck implements PatternCheck {
  public readonly pattern = 'FactoryMethod';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    return isAbstract(type) && operationsIn(type).some(({ name }) => name === 'factoryMethod');
  }

  public examine(creator: SourceType): Showing {
    const creations = new Creations(creator, this.program);
    return {
      ...creations.showing(['Creator', 'ConcreteCreator', 'Product']),
      missing: unless(creations.all.length > 0, 'no-creation-method', creator),
      isEvident: creations.varied.length > 0 && !creations.areFamily,
    };
  }
}
