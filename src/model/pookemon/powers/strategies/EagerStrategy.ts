import { injectable } from 'inversify';
import type { PowerOption, PowerStrategy } from './PowerStrategy.js';

/** Uses each power as soon as it would do some good, on the Pokémon that has the highest attack. */
@injectable()
export class EagerStrategy implements PowerStrategy {
  public chooseUser(options: readonly PowerOption[]): PowerOption | null {
    return options.find((option) => option.helps) ?? null;
  }

  public choosePick(options: readonly PowerOption[], canStop: boolean): PowerOption | null {
    const helpful = options.filter((option) => option.helps);
    return this.strongest(helpful.length > 0 || canStop ? helpful : options);
  }

  private strongest(options: readonly PowerOption[]): PowerOption | null {
    const highestAttack = Math.max(...options.map((option) => option.pokemon.attack));
    return options.find((option) => option.pokemon.attack === highestAttack) ?? null;
  }
}
