import type { GameObject } from './GameObject.js';

/**
 * @pattern UpdateMethod World
 * One list of all the objects, updated oldest first, to which an update may add and from which it may destroy.
 */
export class Scene {
  /** @composition */
  private objects: readonly GameObject[] = [];

  public get all(): readonly GameObject[] {
    return this.objects.filter((object) => !object.isDestroyed);
  }

  /** It makes a new list, so as not to disturb an update that is going through the old one. */
  public add(object: GameObject): void {
    this.objects = [...this.objects, object];
    object.onAdd();
    object.start();
  }

  /** Takes back objects that have started already, in the order in which they were born. */
  public restore(objects: readonly GameObject[]): void {
    this.clear();
    this.objects = objects.toSorted((left, right) => left.id - right.id);
    for (const object of this.objects) object.onAdd();
  }

  /** An object added during the pass waits for the next one. An object destroyed during it acts no more. */
  public update(): void {
    const present = this.objects;
    for (const object of present) {
      if (!object.isDestroyed) object.update();
    }
    this.objects = this.all;
  }

  public clear(): void {
    for (const object of this.objects) object.destroy();
  }
}
