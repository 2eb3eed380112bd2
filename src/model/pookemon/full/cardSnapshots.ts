// Between a card and its snapshot. The rules know nothing of saving, so this writes two private fields with
// brackets, which the compiler checks: it is what reflection does for a serialiser in Java.
import type { Pokemon } from '../cards/Pokemon.js';
import { Effect } from '../powers/effects/Effect.js';
import type { Traits } from '../powers/effects/Traits.js';
import { Fighter } from '../powers/Fighter.js';
import { HeldPower } from '../powers/HeldPower.js';
import { ImmunityEffect } from '../powers/others/ImmunityEffect.js';
import { affinityOf } from './Affinity.js';
import { powerNamed } from './powers/catalogue.js';
import { effectNameOf, EFFECTS } from './powers/effectCatalogue.js';
import type { PokemonDraft } from './Scenario.js';
import type { EffectSnapshot, PokemonSnapshot, PowerSnapshot } from './Snapshot.js';

export function cardSnapshot(fighter: Fighter): PokemonSnapshot {
  const { name, element, attack, maxHealth, health, attacksMade } = fighter.pokemon;
  // A file leaves out what is `undefined`, so a save of Phase 1 says nothing of powers.
  return {
    name,
    affinity: affinityOf(element),
    attack,
    maxHealth,
    health,
    attacksMade,
    power: powerSnapshot(fighter) ?? undefined,
    effects: effectsIfAny(fighter),
  };
}

export function powerSnapshot({ held }: Fighter): PowerSnapshot | null {
  return held && { name: held.power.name, status: held.status, usesMade: held.usesMade };
}

/** Most cards bear none, and get no list. */
export function effectsIfAny(fighter: Fighter): EffectSnapshot[] | undefined {
  return hasEffects(fighter) ? effectSnapshots(fighter) : undefined;
}

function hasEffects({ traits }: Fighter): boolean {
  return traits instanceof Effect;
}

export function effectSnapshots({ traits }: Fighter): EffectSnapshot[] {
  return traits.effects().map((effect) => ({
    name: effectNameOf(effect),
    ...(effect.lastTurn !== Infinity && { lastTurn: effect.lastTurn }),
    ...(effect instanceof ImmunityEffect && { against: effect.enemy }),
  }));
}

/** Gives a new Pokémon all that a draft says has happened to it. */
export function restoreFighter(pokemon: Pokemon, draft: PokemonDraft): Fighter {
  setCounters(pokemon, draft.health ?? pokemon.maxHealth, draft.attacksMade ?? 0);
  const fighter = new Fighter(pokemon, draft.power ? restorePower(draft.power) : null);
  setEffects(fighter, draft.effects);
  return fighter;
}

export function setCounters(pokemon: Pokemon, health: number, attacksMade: number): void {
  pokemon['healthLeft'] = health;
  pokemon['attackCount'] = attacksMade;
}

/** They take the place of those that it bears. */
export function setEffects(fighter: Fighter, effects?: readonly EffectSnapshot[]): void {
  if (hasEffects(fighter)) fighter.endEffects(() => true);
  if (effects === undefined) return;
  for (const effect of effects) fighter.bear(restoreEffect(effect, fighter.traits));
}

export function restorePower({ name, status, usesMade }: PowerSnapshot): HeldPower {
  return new HeldPower(powerNamed(name), status, usesMade);
}

function restoreEffect({ name, lastTurn = Infinity, against = '' }: EffectSnapshot, inner: Traits): Effect {
  // A scenario may give even an immunity a last turn.
  if (name === 'immunity') return Object.assign(new ImmunityEffect(inner, against), { lastTurn });
  return new EFFECTS[name](inner, lastTurn);
}
