import { inject, injectable } from 'inversify';
import type { ReadonlyPokemon } from '../../../model/pookemon/cards/ReadonlyPokemon.js';
import { READONLY_POWERS, type ReadonlyPowers } from '../../../model/pookemon/powers/ReadonlyPowers.js';
import { PokemonText } from '../PokemonText.js';
import { PowerGlossary } from './PowerGlossary.js';

/** Adds a Pokémon's power to its line, and the effects that it bears under it. */
@injectable()
export class PoweredPokemonText extends PokemonText {
  private static readonly NEW_ELEMENTS: Readonly<Record<string, string>> = { ether: 'Ether', lead: 'Plomb' };

  public constructor(
    @inject(READONLY_POWERS) private readonly powers: ReadonlyPowers,
    @inject(PowerGlossary) private readonly glossary: PowerGlossary,
  ) {
    super();
  }

  public override describe(pokemon: ReadonlyPokemon): string {
    const notes = this.powers.notesOn(pokemon);
    const effects = notes.effects.map((power) => this.glossary.title(power));

    let line = super.describe(pokemon);
    if (notes.power !== null)
      line += `  [${this.glossary.title(notes.power)}${notes.isSpent ? ', épuisé' : ''}]`;
    if (effects.length > 0) line += `\n     sous l'effet de : ${effects.join(', ')}`;
    return line;
  }

  /** An effect may have changed it. */
  protected override elementOf(pokemon: ReadonlyPokemon): string {
    const element = this.powers.notesOn(pokemon).element;
    return PoweredPokemonText.NEW_ELEMENTS[element.name] ?? this.nameOf(element);
  }
}
