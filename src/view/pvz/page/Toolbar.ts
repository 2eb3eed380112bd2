import { injectable } from 'inversify';
import type { Controls } from '../Controls.js';
import type { Status } from '../GardenView.js';

/** The buttons that are about the game as a whole. */
@injectable()
export class Toolbar {
  public readonly element: HTMLElement = document.createElement('footer');
  private readonly begin: HTMLButtonElement = this.addButton('Commencer');
  private readonly pause: HTMLButtonElement = this.addButton('Pause');
  private readonly speed: HTMLButtonElement = this.addButton('Accélérer');

  public listen(controls: Controls): void {
    this.begin.onclick = controls.begin.bind(controls);
    this.pause.onclick = controls.togglePause.bind(controls);
    this.speed.onclick = controls.toggleSpeed.bind(controls);
    this.addButton('Sauvegarder').onclick = controls.save.bind(controls);
    this.addFileButton('Charger', controls.load.bind(controls));
    this.addFileButton('Réglages', controls.openSettings.bind(controls));
    this.addButton('Nouvelle partie').onclick = controls.newGame.bind(controls);
  }

  public draw(isMenu: boolean, status: Status): void {
    this.begin.hidden = !isMenu;
    this.pause.hidden = isMenu;
    this.speed.hidden = isMenu;
    this.pause.ariaPressed = String(status.isPaused);
    this.speed.ariaPressed = String(status.isFast);
  }

  private addButton(label: string): HTMLButtonElement {
    const button = document.createElement('button');
    button.textContent = label;
    this.element.append(button);
    return button;
  }

  private addFileButton(label: string, open: (text: string) => void): void {
    this.addButton(label).onclick = () => {
      const input = document.createElement('input');
      input.type = 'file';
      input.onchange = () => input.files?.item(0)?.text().then(open);
      input.click();
    };
  }
}
