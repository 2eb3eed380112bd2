import { inject, injectable } from 'inversify';
import type { PhaseName } from '../../../model/pvz/PhaseName.js';
import type { ReadonlyGame } from '../../../model/pvz/ReadonlyGame.js';
import type { Refusal } from '../../../model/pvz/Refusal.js';
import { GardenCanvas } from '../canvas/GardenCanvas.js';
import type { Controls } from '../Controls.js';
import type { GardenView, Status } from '../GardenView.js';
import { Journal } from '../Journal.js';
import { describeRefusal, nameOf } from '../words.js';
import { SeedBar } from './SeedBar.js';
import { Toolbar } from './Toolbar.js';

const STYLE = `
  body { margin: 8px; background: #23301f; color: white; font: 16px sans-serif; text-align: center }
  h1, p { margin: 6px; min-height: 1.2em; font-size: 18px }
  p { color: #ffe066 }
  canvas { width: min(100%, (100vh - 290px) * 2.09); cursor: pointer }
  button { margin: 3px; padding: 4px 10px; border: 3px solid transparent; border-radius: 8px; font: inherit; cursor: pointer }
  button[aria-pressed='true'] { border-color: #ff9800 }
  nav button { font-size: 13px; color: black }
  nav img { display: block; height: 56px; margin: -12px auto 0 }
  pre { margin: 4px; font: 13px sans-serif }`;

/**
 * @pattern MVC View
 * The window: a heading, the packets, the garden, a message, the buttons and the log.
 */
@injectable()
export class GardenPage implements GardenView {
  private readonly heading: HTMLElement = document.createElement('h1');
  private readonly message: HTMLElement = document.createElement('p');
  private readonly log: HTMLElement = document.createElement('pre');

  public constructor(
    @inject(SeedBar) private readonly seedBar: SeedBar,
    @inject(GardenCanvas) private readonly canvas: GardenCanvas,
    @inject(Toolbar) private readonly toolbar: Toolbar,
    @inject(Journal) private readonly journal: Journal,
  ) {}

  public initialize(controls: Controls): void {
    const { heading, seedBar, canvas, message, toolbar, log } = this;
    const style = document.createElement('style');
    style.textContent = STYLE;
    document.body.append(style, heading, seedBar.element, canvas.element, message, toolbar.element, log);
    for (const part of [seedBar, canvas, toolbar]) part.listen(controls);
  }

  public draw(game: ReadonlyGame, status: Status): void {
    this.heading.textContent = this.headingOf(game);
    this.seedBar.draw(game, status.inHand);
    this.canvas.draw(game.objects);
    this.toolbar.draw(game.phaseName === 'plant-menu', status);
    this.log.textContent = this.journal.lines.join('\n');
  }

  public showRefusal(refusal: Refusal): void {
    this.showMessage(describeRefusal(refusal));
  }

  public showMessage(text: string): void {
    this.message.textContent = text;
  }

  public clearLog(): void {
    this.journal.clear();
  }

  public offerFile(name: string, text: string): void {
    const link = document.createElement('a');
    link.href = `data:application/json,${encodeURIComponent(text)}`;
    link.download = name;
    link.click();
  }

  private headingOf({ phaseName, settings, roster, sun, wave }: ReadonlyGame): string {
    const headings: Record<PhaseName, string> = {
      'plant-menu': `Choisissez vos plantes (${settings.plantSlots} au plus). En face : ${roster.map(nameOf).join(', ')}.`,
      defence: `Soleil ${sun} · Vague ${wave} sur ${settings.waves}`,
      victory: 'Victoire ! Le jardin a tenu.',
      defeat: 'Défaite : un zombie est entré dans la maison.',
    };
    return headings[phaseName];
  }
}
