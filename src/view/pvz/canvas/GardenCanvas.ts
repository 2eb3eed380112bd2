import { inject, injectable } from 'inversify';
import { COLUMNS, ROWS } from '../../../model/pvz/figures.js';
import type { GardenEvent } from '../../../model/pvz/GardenEvent.js';
import { centreOf, isWithin, type Point, tileOf } from '../../../model/pvz/geometry.js';
import type { ShownObject } from '../../../model/pvz/ReadonlyGame.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Controls } from '../Controls.js';
import { Camera, PIXELS_PER_UNIT } from './Camera.js';
import { Resources, TEXTURE_BOX } from './Resources.js';

const BLAST_MILLISECONDS = 400;
const SUN_RADIUS = 0.4;

/**
 * @pattern Observer ConcreteObserver
 * Draws the scene as the camera sees it, and hears of the blasts, which leave no object to draw.
 */
@injectable()
export class GardenCanvas implements Observer<GardenEvent> {
  public readonly element: HTMLCanvasElement = document.createElement('canvas');
  private blasts: readonly Readonly<{ place: Point; until: number }>[] = [];
  private suns: readonly ShownObject[] = [];

  public constructor(
    @inject(Camera) private readonly camera: Camera,
    @inject(Resources) private readonly resources: Resources,
  ) {
    this.element.width = camera.width;
    this.element.height = camera.height;
  }

  /** A sun is in front of its tile. */
  public listen(controls: Controls): void {
    this.element.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
      const zoom = this.element.width / this.element.clientWidth;
      const point = this.camera.toWorld({ x: offsetX * zoom, y: offsetY * zoom });
      const sun = this.suns.find((other) => isWithin(SUN_RADIUS, point, other));
      if (sun === undefined) controls.clickTile(tileOf(point));
      else controls.clickSun(sun.id);
    });
  }

  public update(event: GardenEvent): void {
    if (event.kind !== 'plant-triggered') return;
    this.blasts = [...this.blasts, { place: centreOf(event), until: performance.now() + BLAST_MILLISECONDS }];
  }

  /** A lower row is nearer, and so is drawn later. */
  public draw(objects: readonly ShownObject[]): void {
    const pen = this.element.getContext('2d');
    if (pen === null) return;
    this.suns = objects.filter(({ name }) => name === 'sun');
    this.blasts = this.blasts.filter(({ until }) => until > performance.now());
    const others = objects.filter(({ name }) => name !== 'sun').sort((first, second) => first.y - second.y);
    this.drawLawn(pen);
    for (const object of [...others, ...this.suns]) {
      for (const name of [object.name, ...object.looks]) this.drawTexture(pen, name, object);
    }
    for (const { place } of this.blasts) this.drawTexture(pen, 'blast', place);
  }

  private drawLawn(pen: CanvasRenderingContext2D): void {
    pen.fillStyle = '#cbbf9f';
    pen.fillRect(0, 0, this.camera.width, this.camera.height);
    pen.fillStyle = '#a5533c';
    pen.fillRect(0, 0, this.camera.toScreen({ x: -1.1, y: 0 }).x, this.camera.height);
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        const { x, y } = this.camera.toScreen({ x: column, y: row });
        pen.fillStyle = (row + column) % 2 === 0 ? '#5cb248' : '#51a540';
        pen.fillRect(x, y, PIXELS_PER_UNIT, PIXELS_PER_UNIT);
      }
    }
  }

  private drawTexture(pen: CanvasRenderingContext2D, name: string, place: Point): void {
    const texture = this.resources.textureOf(name);
    const { x, y } = this.camera.toScreen(place);
    if (texture !== undefined) pen.drawImage(texture, x + TEXTURE_BOX.left, y + TEXTURE_BOX.top);
  }
}
