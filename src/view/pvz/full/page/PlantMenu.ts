import { inject, injectable } from 'inversify';
import { TICKS_PER_SECOND } from '../../../../model/pvz/figures.js';
import type { ReadonlyPlantType } from '../../../../model/pvz/full/readonly/ReadonlyPlantType.js';
import type { ReadonlyZombieType } from '../../../../model/pvz/full/readonly/ReadonlyZombieType.js';
import { element, button, setPressed, setText } from '../../../core/realtime/page/element.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { named, seedPacket } from './widgets.js';
import { Wording } from './Wording.js';

/** The forty packets, and the names of the zombies that wait in the street. */
@injectable()
export class PlantMenu implements Panel {
  private readonly card: HTMLElement = element('p', 'card');

  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ game }: Frame, controls: PvzControls): OpenPanel {
    const { screen, names } = this.wording;
    const packets = game.plantTypes.map((type) => {
      const packet = seedPacket(type.name, type.cost, () =>
        controls.attempt({ kind: packet.ariaPressed === 'true' ? 'put-back' : 'pick', plant: type.name }),
      );
      const [name, about] = names.plants[type.name];
      this.describe(named(name, packet), name, about, this.figuresOf(type, game.terrain.isNight));
      return { plant: type.name, packet };
    });
    const title = element('h2');
    const back = button('action quiet', [screen.back], () => controls.attempt({ kind: 'go-back' }));
    const begin = button('action', [screen.begin], () => controls.attempt({ kind: 'begin' }));
    const grid = element('div', 'seeds', ...packets.map(({ packet }) => packet));
    const board = element('div', 'board shop', title, grid, this.card, element('div', 'row', back, begin));
    const [terrain, aboutTerrain] = names.terrains[game.terrain.name];
    this.card.replaceChildren(element('b', '', terrain), aboutTerrain);

    return {
      root: element('section', '', board, this.rosterOf(game.roster)),
      refresh: ({ game: { packets: picked, slots } }) => {
        setText(title, `${screen.choosePlants} (${picked.length}/${slots})`);
        const chosen = picked.map(({ plant }) => plant);
        for (const { plant, packet } of packets) setPressed(packet, chosen.includes(plant));
      },
    };
  }

  private rosterOf(roster: readonly ReadonlyZombieType[]): HTMLElement {
    const { screen, names } = this.wording;
    const tags = roster.map((type) => {
      const [name, about] = names.zombies[type.name];
      const tag = element('button', 'tag', name);
      this.describe(tag, name, about);
      return tag;
    });
    return element('div', 'board roster', element('h2', '', screen.roster), ...tags);
  }

  private figuresOf({ cost, recharge, health, isMushroom }: ReadonlyPlantType, isNight: boolean): string {
    const { screen } = this.wording;
    const figures = screen.figures(cost, recharge / TICKS_PER_SECOND, health);
    return isMushroom && !isNight ? `${figures} · ${screen.sleepsHere}` : figures;
  }

  /** The card tells of whatever the pointer or the keyboard is on. */
  private describe(target: HTMLElement, name: string, about: string, figures = ''): void {
    for (const gesture of ['pointerenter', 'focus'])
      target.addEventListener(gesture, () => {
        this.card.replaceChildren(element('b', '', name), about, element('small', '', figures));
      });
  }
}
