type Listener = (event: object) => void;

const FRAME_MILLISECONDS = 50;
const FRAMES_PER_KEY = 12;
const KEYS = 60;

/** Any object of a page: it has every member, can be called or built, and whatever is done to it does nothing. */
const ANYTHING: object = new Proxy(Object.bind(null), {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : ANYTHING),
  set: () => true,
  apply: () => ANYTHING,
  construct: () => ANYTHING,
});

/** Stands for the browser, for a game that runs in a page. It shows nothing, but has a keyboard and a clock. */
export class BlankPage {
  private readonly keyListeners: Listener[] = [];
  private draw: ((now: number) => void) | null = null;

  public constructor() {
    const addEventListener = (type: string, listener: Listener): void => {
      if (type === 'keydown') this.keyListeners.push(listener);
    };
    const requestAnimationFrame = (draw: (now: number) => void): void => {
      this.draw = draw;
    };
    const window: unknown = Object.create(ANYTHING, { addEventListener: { value: addEventListener } });
    Object.assign(globalThis, { window, requestAnimationFrame, document: ANYTHING, Path2D: ANYTHING });
  }

  /** Presses these keys in turn, for about half a minute of the game's time. */
  public play(keys: readonly string[]): void {
    for (let frame = 0; frame < KEYS * FRAMES_PER_KEY; frame++) {
      if (frame % FRAMES_PER_KEY === 0) this.press(keys[(frame / FRAMES_PER_KEY) % keys.length] ?? '');
      this.draw?.(frame * FRAME_MILLISECONDS);
    }
  }

  private press(key: string): void {
    for (const listener of this.keyListeners)
      listener({ key, repeat: false, preventDefault: () => undefined });
  }
}
