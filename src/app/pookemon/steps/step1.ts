// Step 1: two random Pokémon fight.
import { Chance } from '../../../model/core/Chance.js';
import type { PokemonFactory } from '../../../model/pookemon/cards/PokemonFactory.js';
import { RandomPokemonFactory } from '../../../model/pookemon/cards/RandomPokemonFactory.js';
import { PokemonText } from '../../../view/pookemon/PokemonText.js';
import { readSeed } from './readSeed.js';

const factory: PokemonFactory = new RandomPokemonFactory(Chance.fromSeed(readSeed()));
const text = new PokemonText();

const [first, second] = factory.create(2);
if (first === undefined || second === undefined) throw new Error('The factory must make two Pokémon');
console.log([text.cycle(), '', text.describe(first), text.describe(second), ''].join('\n'));

// They take turns. One of the two always deals damage, so the fight ends.
let attacker = first;
let target = second;
while (!attacker.isKnockedOut()) {
  const damage = attacker.damageAgainst(target);
  attacker.strike(target, damage);
  console.log(
    `${attacker.name} attaque ${target.name} : ${damage} PV en moins, il en reste ${target.health}.`,
  );
  [attacker, target] = [target, attacker];
}
console.log(`\n${attacker.name} est KO : ${target.name} gagne.`);
