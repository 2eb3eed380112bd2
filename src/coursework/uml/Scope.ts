import type { SourceModel, SourceType } from '../source/SourceModel.js';

/** An earlier stage of a game, which lacks the sub-folders of these names. */
export type Edition = Readonly<{ name: string; without: readonly string[] }>;

export type GameOutline = Readonly<{ name: string; editions?: readonly Edition[] }>;

const GAME_LAYERS = ['model', 'view', 'controller', 'app'];

/** The code that a set of diagrams is about, and the shared code that it builds on. Paths start below `src/`. */
export class Scope {
  public readonly own: readonly SourceType[];
  public readonly shared: readonly SourceType[];

  private constructor(
    public readonly model: SourceModel,
    public readonly owns: (file: string) => boolean,
  ) {
    this.own = model.types.filter(({ file }) => owns(file));
    this.shared = model.types.filter(({ file }) => !owns(file) && isShared(file));
  }

  public static ofFolder(model: SourceModel): Scope {
    return new Scope(model, () => true);
  }

  public static ofSharedCode(model: SourceModel): Scope {
    return new Scope(model, isShared);
  }

  public static ofGame(model: SourceModel, game: string, without: readonly string[] = []): Scope {
    return new Scope(model, (file) => {
      const [layer = '', folder, ...subfolders] = foldersOf(file);
      const isLeftOut = subfolders.some((subfolder) => without.includes(subfolder));
      return GAME_LAYERS.includes(layer) && folder === game && !isLeftOut;
    });
  }
}

export function foldersOf(file: string): string[] {
  return file.split('/').slice(0, -1);
}

export function layerOf(file: string): string {
  return foldersOf(file)[0] ?? '';
}

function isShared(file: string): boolean {
  const [layer, folder] = foldersOf(file);
  return layer === 'patterns' || folder === 'core';
}
