import { inject, injectable } from 'inversify';
import type { HearthstoneEvent } from '../../../model/hearthstone/full/HearthstoneEvent.js';
import type { HearthstoneSeatView } from '../../../model/hearthstone/full/HearthstoneSeatView.js';
import type { Kit } from '../../../model/hearthstone/full/Kit.js';
import type { Snapshot } from '../../../model/hearthstone/full/Snapshot.js';
import type { Table } from '../../../model/hearthstone/full/Table.js';
import { TableSetter } from '../../../model/hearthstone/full/TableSetter.js';
import { AuraKeeper } from '../../../model/hearthstone/minions/AuraKeeper.js';
import { Field } from '../../../model/hearthstone/minions/Field.js';
import type { Minion } from '../../../model/hearthstone/minions/Minion.js';
import type { Player } from '../../../model/hearthstone/players/Player.js';
import { Enchantment } from '../../../model/hearthstone/traits/Enchantment.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import { CardText } from '../../../view/hearthstone/full/cards/CardText.js';
import { className, nameInSource } from '../../core/explain/className.js';
import { fieldOf, onChange } from '../../core/explain/spyOn.js';
import { Tracer } from '../../core/explain/Tracer.js';

/** Sets the tables of `--explain`: it reports each change of state, each decorator, and each card that a hero makes. */
@injectable()
export class TracingTableSetter extends TableSetter {
  private cardsDrawn = 0;

  public constructor(
    @inject(Tracer) private readonly tracer: Tracer,
    @inject(CardText) private readonly text: CardText,
  ) {
    super();
  }

  public override set(snapshot: Snapshot, kit: Kit, events: Subject<HearthstoneEvent>): Table {
    const table = super.set(snapshot, kit, events);
    for (const player of table.board.players) {
      this.tracer.followState(player, 'state');
      this.followDraws(player);
      this.followField(player.field);
    }
    return table;
  }

  private followDraws(player: Player): void {
    const add = player.hand.add.bind(player.hand);
    player.hand.add = (card): void => {
      add(card);
      const product = {
        id: String(this.cardsDrawn++),
        description: `${className(card)} · ${this.text.title(card)}`,
        // This very object, and no namesake: the other hand is secret.
        isVisibleIn: (view: HearthstoneSeatView) => view.hand.includes(card),
      };
      this.tracer.notify({ kind: 'creation', by: className(player.hero), product });
    };
  }

  private followField(field: Field): void {
    const known = new Set(field.minions);
    for (const minion of known) this.followMinion(minion);
    field.attach({
      update: ({ kind, minions }) => {
        const observers = [nameInSource(AuraKeeper.name)];
        this.tracer.notify({ kind: 'notification', by: nameInSource(Field.name), event: kind, observers });
        for (const minion of minions.filter((other) => !known.has(other))) {
          known.add(minion);
          this.followMinion(minion);
          if (minion.effects.length > 0) this.tellLayers(minion);
        }
      },
    });
  }

  private followMinion(minion: Minion): void {
    this.tracer.followState(minion, 'state', { whose: this.text.messages.shortNames[minion.name] });
    onChange(minion, 'traits', () => {
      this.tellLayers(minion);
    });
  }

  private tellLayers(minion: Minion): void {
    const whose = this.text.messages.shortNames[minion.name];
    this.tracer.notify({
      kind: 'decoration',
      by: className(minion),
      whose,
      layers: layersOf(fieldOf(minion, 'traits')),
    });
  }
}

/** "Lifesteal(Charge(PrintedTraits))". */
function layersOf(traits: object): string {
  const name = className(traits);
  return traits instanceof Enchantment ? `${name}(${layersOf(fieldOf(traits, 'inner'))})` : name;
}
