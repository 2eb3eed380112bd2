import type { ServiceIdentifier } from 'inversify';

/** One place on a screen of characters. An inverse one has its colour behind it. */
export type Character = Readonly<{ sign: string; colour?: string; isInverse?: boolean }>;

/** A whole terminal window, drawn frame by frame, whose keys are read as they are pressed. */
export interface CharacterScreen {
  readonly columns: number;
  readonly rows: number;

  /** Takes the window over. Keys are named in lower case: "a", "left", "return", "escape". */
  open(onKey: (key: string) => void): void;
  draw(lines: readonly (readonly Character[])[]): void;

  /** Waits for the next frame, and returns the milliseconds since the last one: `null` after Ctrl-C. */
  nextFrame(): Promise<number | null>;

  /** Gives the window back as it was. */
  close(): void;
}

export const CHARACTER_SCREEN: ServiceIdentifier<CharacterScreen> = Symbol.for('CharacterScreen');

export function characters(text: string, colour?: string, isInverse = false): Character[] {
  return Array.from(text, (sign) => ({ sign, colour, isInverse }));
}
