import type { Chance } from '../../core/Chance.js';
import type { Seat } from '../../core/Seat.js';
import type { Pokemon } from '../cards/Pokemon.js';
import { Board } from '../table/Board.js';
import type { Effect } from './effects/Effect.js';
import type { Fighter } from './Fighter.js';
import type { Ledger } from './Ledger.js';
import type { PoweredPlayer } from './PoweredPlayer.js';
import { PoweredReferee } from './PoweredReferee.js';

/** The table of Phase 2: effects act when a turn starts, and end with a turn or with a Pokémon. */
export class PoweredBoard extends Board {
  public constructor(
    /** @composition */
    protected override readonly players: readonly [PoweredPlayer, PoweredPlayer],
    firstSeat: Seat,
    /** @composition */
    public readonly ledger: Ledger,
    /** For the powers that shuffle. */
    public readonly chance: Chance,
  ) {
    super(players, firstSeat, new PoweredReferee(ledger));
  }

  public override get active(): PoweredPlayer {
    return this.player(this.activeSeat);
  }

  public override player(seat: Seat): PoweredPlayer {
    return seat === 0 ? this.players[0] : this.players[1];
  }

  /** The active player's field. */
  public allies(): Fighter[] {
    return this.ledger.fightersOf(this.active.field.pokemons());
  }

  public override nextTurn(): void {
    this.endEffects((effect) => effect.lastTurn <= this.turn);
    super.nextTurn();
  }

  /** Powers rest in the discard pile too, since a Pokémon may come back from it. Healing comes before poison. */
  public override startTurn(): void {
    super.startTurn();
    for (const fighter of [...this.allies(), ...this.ledger.fightersOf(this.active.discard.cards)]) {
      if (fighter.held !== null) fighter.hold(fighter.held.rested());
    }
    this.heal(this.allies(), (ally) => ally.traits.healing());
    for (const ally of this.allies()) {
      if (ally.traits.poison() > 0) this.poison(ally.pokemon, ally.traits.poison());
    }
  }

  /** Announces what each ally really gains: no healing goes above full health. */
  public heal(allies: readonly Fighter[], amountFor: (ally: Fighter) => number): void {
    const gains: { name: string; amount: number }[] = [];
    for (const ally of allies) {
      const before = ally.pokemon.health;
      ally.pokemon.changeHealth(amountFor(ally));
      const amount = ally.pokemon.health - before;
      if (amount > 0) gains.push({ name: ally.pokemon.name, amount });
    }
    if (gains.length > 0) this.ledger.announce({ kind: 'healed', seat: this.activeSeat, gains });
  }

  /** Whatever eliminates a Pokémon, it leaves with no health and no effect, and with the slot that it held. */
  public override eliminate(pokemon: Pokemon, owner: Seat): void {
    const fighter = this.ledger.fighter(pokemon);
    const field = this.player(owner).field;
    const slot = field.slotOf(pokemon);
    const losesSlot = fighter.traits.holdsSlot();

    pokemon.changeHealth(-pokemon.health);
    fighter.endEffects(() => true);
    this.endEffects((effect) => effect.endsWith(pokemon.name));
    super.eliminate(pokemon, owner);

    if (losesSlot) {
      field.removeSlot(slot);
      this.ledger.announce({ kind: 'slot-lost', seat: owner, name: pokemon.name });
    }
  }

  private poison(ally: Pokemon, damage: number): void {
    const seat = this.activeSeat;
    ally.changeHealth(-damage);
    this.ledger.announce({ kind: 'poisoned', seat, name: ally.name, damage, healthLeft: ally.health });
    if (ally.isKnockedOut()) this.eliminate(ally, seat);
  }

  private endEffects(isOver: (effect: Effect) => boolean): void {
    for (const player of this.players) {
      for (const fighter of this.ledger.fightersOf(player.field.pokemons())) fighter.endEffects(isOver);
    }
  }
}
