/**
 * Anything that stands in the scene: a plant, a zombie, a shot, a sun, a mower.
 *
 * @pattern UpdateMethod Entity
 * Each object plays its own part of a tick, so the scene runs them all without knowing what they are.
 */
export abstract class GameObject {
  private destroyed: boolean = false;

  protected constructor(
    public readonly id: number,
    private worldX: number,
    private worldY: number,
  ) {}

  /** A view finds its picture by this name. */
  public abstract get name(): string;

  /** What shows on it besides, such as a helmet. */
  public get looks(): readonly string[] {
    return [];
  }

  public get x(): number {
    return this.worldX;
  }

  public get y(): number {
    return this.worldY;
  }

  public get isDestroyed(): boolean {
    return this.destroyed;
  }

  public moveTo(x: number, y: number): void {
    this.worldX = x;
    this.worldY = y;
  }

  /** Puts the object on whatever else lists it. */
  public abstract onAdd(): void;

  /** Called once, when the object is new. An object read from a save has started already. */
  public start(): void {
    // Most objects are ready as they are.
  }

  /** Plays one tick. */
  public abstract update(): void;

  /** Safe at any moment, even twice: two peas may hit one zombie in the same tick. */
  public destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    this.onDestroy();
  }

  /** Takes the object off whatever else lists it. */
  protected abstract onDestroy(): void;
}
