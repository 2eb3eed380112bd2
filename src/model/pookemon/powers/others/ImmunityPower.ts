import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { ImmunityEffect } from './ImmunityEffect.js';

/** Immunité: an enemy can never attack an ally. */
export class ImmunityPower extends Power {
  public readonly name = 'immunity';
  public readonly questions: readonly Question[] = [Question.AN_ENEMY, Question.AN_ALLY];

  public apply(use: PowerUse): void {
    for (const ally of use.picked(1)) ally.bear(new ImmunityEffect(ally.traits, use.target.pokemon.name));
  }
}
