import { inject, injectable } from 'inversify';
import type { Random } from '../../../model/core/Random.js';
import { RandomPokemonFactory } from '../../../model/pookemon/cards/RandomPokemonFactory.js';
import type { CardFace } from '../../../model/pookemon/full/CardFace.js';
import type { PookemonEvent } from '../../../model/pookemon/full/PookemonEvent.js';
import type { PookemonSeatView } from '../../../model/pookemon/full/PookemonSeatView.js';
import type { PookemonTypes } from '../../../model/pookemon/full/PookemonTypes.js';
import type { Scenario } from '../../../model/pookemon/full/Scenario.js';
import type { Snapshot } from '../../../model/pookemon/full/Snapshot.js';
import type { Table } from '../../../model/pookemon/full/Table.js';
import { TableSetter } from '../../../model/pookemon/full/TableSetter.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Product } from '../../../view/core/explain/Trace.js';
import { CardText } from '../../../view/pookemon/full/board/CardText.js';
import { nameInSource } from '../../core/explain/className.js';
import { Tracer } from '../../core/explain/Tracer.js';

type Events = Subject<PookemonEvent>;

/** Sets the tables of `--explain`: it reports the Pokémon that the factory made, and each change of phase. */
@injectable()
export class TracingTableSetter extends TableSetter {
  private readonly plain = new TableSetter();

  public constructor(
    @inject(Tracer) private readonly tracer: Tracer,
    @inject(CardText) private readonly text: CardText,
  ) {
    super();
  }

  public override deal(deckSize: number, powers: readonly string[], random: Random, events: Events): Table {
    return this.followed(this.withCardsTold(this.plain.deal(deckSize, powers, random, events)));
  }

  public override layOut(scenario: Scenario, random: Random, events: Events): Table {
    return this.followed(this.withCardsTold(this.plain.layOut(scenario, random, events)));
  }

  public override restore(snapshot: Snapshot, events: Events): Table {
    return this.followed(this.plain.restore(snapshot, events));
  }

  private followed(table: Table): Table {
    this.tracer.followState(table.game, 'phase', { method: 'enter' });
    return table;
  }

  private withCardsTold(table: Table): Table {
    for (const { field, hand, deck, discard } of [table.board.player(0), table.board.player(1)]) {
      for (const pokemon of [...field.pokemons(), ...hand.cards, ...deck.cards, ...discard.cards]) {
        const by = nameInSource(RandomPokemonFactory.name);
        this.tracer.notify({ kind: 'creation', by, product: this.product(table.card(pokemon)) });
      }
    }
    return table;
  }

  private product(card: CardFace): Product<PookemonTypes> {
    const { name, attack, maxHealth } = card;
    return {
      id: name,
      description: this.text.summary(card),
      // The figures too: a save that began as a scenario may hold another Pokémon of the same name.
      isVisibleIn: (view: PookemonSeatView) =>
        [...view.hand, ...view.allies, ...view.enemies].some(
          (seen) => seen?.name === name && seen.attack === attack && seen.maxHealth === maxHealth,
        ),
    };
  }
}
