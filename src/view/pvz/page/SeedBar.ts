import { inject, injectable } from 'inversify';
import type { ReadonlyGame } from '../../../model/pvz/ReadonlyGame.js';
import { Resources } from '../canvas/Resources.js';
import { type Controls, SHOVEL } from '../Controls.js';
import { nameOf } from '../words.js';

/** A button for each plant: all of them in the menu, and then the packets and the shovel. */
@injectable()
export class SeedBar {
  public readonly element: HTMLElement = document.createElement('nav');
  private readonly buttons: Map<string, HTMLButtonElement> = new Map();
  private controls: Controls | null = null;

  public constructor(@inject(Resources) private readonly resources: Resources) {}

  public listen(controls: Controls): void {
    this.controls = controls;
  }

  public draw(game: ReadonlyGame, inHand: string | null): void {
    const isMenu = game.phaseName === 'plant-menu';
    for (const { name, cost } of game.menu) {
      const packet = game.packets.find(({ plant }) => plant === name);
      const button = this.buttonOf(name, `${nameOf(name)} ${cost}`);
      const charge = isMenu ? 1 : (packet?.charge ?? 0);
      button.hidden = !isMenu && packet === undefined;
      button.ariaPressed = String(isMenu ? packet !== undefined : inHand === name);
      button.style.opacity = isMenu || packet?.isAffordable ? '1' : '0.55';
      button.style.background = `linear-gradient(to top, #f4efd8 ${100 * charge}%, #888 0)`;
    }
    const shovel = this.buttonOf(SHOVEL, nameOf(SHOVEL));
    shovel.hidden = isMenu;
    shovel.ariaPressed = String(inHand === SHOVEL);
  }

  /** It is made the first time that it is asked for. */
  private buttonOf(tool: string, label: string): HTMLButtonElement {
    const known = this.buttons.get(tool);
    if (known !== undefined) return known;
    const button = document.createElement('button');
    button.append(this.resources.textureOf(tool)?.cloneNode() ?? '', label);
    button.addEventListener('click', () => this.controls?.choose(tool));
    this.element.append(button);
    this.buttons.set(tool, button);
    return button;
  }
}
