import type { GameObject } from './GameObject.js';

/**
 * @pattern UpdateMethod World
 * One list of all the objects, updated oldest first, to which an update may add and from which it may destroy.
 */
export class Scene {
  /** @composition */
  private objects: GameObject[] = [];

  public add(object: GameObject): void {
    this.objects.push(object);
    object.start();
  }

  /** Takes back the objects of a snapshot, in the order in which they were born. */
  public restore(objects: readonly GameObject[]): void {
    this.objects = objects.toSorted((left, right) => left.id - right.id);
  }

  /** An object added during the pass waits for the next one. An object destroyed during it acts no more. */
  public update(): void {
    const count = this.objects.length;
    let hasDebris = false;
    for (let index = 0; index < count; index++) {
      const object = this.objects[index];
      if (object === undefined || object.isDestroyed) hasDebris = true;
      else object.update();
    }
    if (hasDebris) this.objects = this.objects.filter((object) => !object.isDestroyed);
  }
}
