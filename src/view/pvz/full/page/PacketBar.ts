import { inject, injectable } from 'inversify';
import { element, button, setPressed, setText } from '../../../core/realtime/page/element.js';
import { PICKUPS, SHOVEL } from '../canvas/art/props.js';
import { portrait } from '../canvas/portraits.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { named, seedPacket } from './widgets.js';
import { Wording } from './Wording.js';

/** The sun gauge, the seed packets with their cost and recharge, and the shovel. */
@injectable()
export class PacketBar implements Panel {
  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ game }: Frame, controls: PvzControls): OpenPanel {
    const { screen, names } = this.wording;
    const sun = named(screen.sun, element('output'));
    const coins = named(screen.coins, element('output'));
    const purse = element('div', 'gauge', portrait(PICKUPS.coin), coins);
    const packets = game.packets.map(({ plant, cost }, index) => {
      const packet = seedPacket(plant, cost, () => {
        controls.take(plant);
      });
      if (index < 10) packet.append(element('kbd', '', String((index + 1) % 10)));
      return named(names.plants[plant][0], packet);
    });
    const shovel = button('packet shovel', [portrait(SHOVEL), element('kbd', '', 'S')], () => {
      controls.take('shovel');
    });
    const gauge = element('div', 'gauge', portrait(PICKUPS.sun), sun);

    return {
      root: element('div', 'board bank', gauge, ...packets, named(screen.shovel, shovel), purse),
      refresh: ({ game: now, tool }) => {
        setText(sun, String(now.sun));
        setText(coins, String(now.coins));
        purse.classList.toggle('absent', now.coins === 0);
        setPressed(shovel, tool === 'shovel');
        now.packets.forEach(({ plant, charge, isAffordable }, index) => {
          const packet = packets[index];
          if (packet === undefined) return;
          setPressed(packet, tool === plant);
          packet.classList.toggle('dear', !isAffordable);
          packet.style.setProperty('--wait', `${Math.ceil(100 * (1 - charge))}%`);
        });
      },
    };
  }
}
