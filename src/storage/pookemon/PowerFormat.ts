import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { POKEMON_NAMES } from '../../model/pookemon/cards/names.js';
import { MAX_FIELD_SLOTS } from '../../model/pookemon/full/figures.js';
import { POWER_NAMES } from '../../model/pookemon/full/powers/catalogue.js';
import { EFFECT_NAMES } from '../../model/pookemon/full/powers/effectCatalogue.js';
import {
  type EffectSnapshot,
  type PendingPower,
  POWER_STATUSES,
  type PowerSnapshot,
  unspent,
} from '../../model/pookemon/full/Snapshot.js';
import { POWER_MESSAGES } from '../../view/pookemon/full/powers/PowerMessages.js';
import { MAX_COUNT } from '../core/FileFormats.js';
import { type Schema, Schemas } from '../core/Schemas.js';
import { PositionChecker } from './PositionChecker.js';

/** More than any power asks for. */
const MAX_ANSWERS = 20;

/** Powers and effects in files. Their French names are accepted too. */
@injectable()
export class PowerFormat {
  public readonly names: Schema<string[]>;
  public readonly held: Schema<PowerSnapshot>;
  public readonly effect: Schema<EffectSnapshot>;
  public readonly pending: Schema<PendingPower>;

  public constructor(@inject(Schemas) is: Schemas, @inject(PositionChecker) checker: PositionChecker) {
    const { powers, effects } = POWER_MESSAGES.fr;
    const spellings = (['name', 'label'] as const).map((form) =>
      Object.fromEntries(POWER_NAMES.map((name) => [name, powers[name][form] ?? powers[name].name])),
    );
    const power = is.name<string>(POWER_NAMES, spellings);
    const pokemon = is.name(POKEMON_NAMES);
    this.names = is.list(power, 1, POWER_NAMES.length);

    // A name alone is an unspent power, or an effect that lasts.
    const held = is.object({
      name: power,
      status: v.optional(is.name(POWER_STATUSES), 'unspent'),
      usesMade: v.optional(is.integer(0, MAX_COUNT), 0),
    });
    this.held = is.either<PowerSnapshot>('nameOrObject', v.pipe(power, v.transform(unspent)), held);

    const effect = is.name(EFFECT_NAMES, [effects]);
    const borne = is.object({
      name: effect,
      lastTurn: v.exactOptional(is.integer(0, MAX_COUNT)),
      against: v.exactOptional(pokemon),
    });
    this.effect = is.checked(is.namedOr(effect, borne), (each) => checker.faultOfEffect(each));

    this.pending = is.object({
      user: is.integer(0, MAX_FIELD_SLOTS - 1),
      answers: is.list(v.nullable(pokemon), 1, MAX_ANSWERS),
    });
  }
}
