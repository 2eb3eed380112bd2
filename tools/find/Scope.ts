import { importedBy } from '../read/code/importedBy.js';
import type { Machine, SourceModel, SourceType } from '../read/code/SourceModel.js';

/** An earlier stage of a game: all that this file imports. */
export type Edition = Readonly<{ name: string; entry: string }>;

export type GameOutline = Readonly<{ name: string; editions?: readonly Edition[] }>;

const GAME_LAYERS = ['model', 'view', 'controller', 'storage', 'app'];

/** The code that a set of diagrams is about, and the shared code that it builds on. Paths start below `src/`. */
export class Scope {
  public readonly own: readonly SourceType[];
  public readonly shared: readonly SourceType[];
  public readonly known: readonly SourceType[];

  private constructor(
    public readonly model: SourceModel,
    public readonly owns: (file: string) => boolean,
    /** The earliest first. */
    public readonly editions: readonly Readonly<{ name: string; scope: Scope }>[] = [],
  ) {
    this.own = model.types.filter(({ file }) => owns(file));
    this.shared = model.types.filter(({ file }) => !owns(file) && isShared(file));
    this.known = [...this.own, ...this.shared];
  }

  public static ofFolder(model: SourceModel): Scope {
    return new Scope(model, () => true);
  }

  public static ofSharedCode(model: SourceModel): Scope {
    return new Scope(model, isShared);
  }

  public static ofGame(model: SourceModel, { name: game, editions = [] }: GameOutline): Scope {
    const isOwn = (file: string): boolean =>
      GAME_LAYERS.includes(layerOf(file)) && foldersOf(file)[1] === game;
    const stages = editions.map(({ name, entry }) => ({
      name,
      scope: Scope.ofFolder(importedBy(entry, model)),
    }));
    return new Scope(model, isOwn, stages);
  }

  public get machines(): Machine[] {
    return this.model.machines.filter(({ file }) => this.owns(file));
  }

  /** Those in which its own types have a role. */
  public get patterns(): string[] {
    return [...new Set(this.own.flatMap(({ roles }) => roles.map(({ pattern }) => pattern)))].sort();
  }

  /** No tag claims it. */
  public isOnlyFound(pattern: string): boolean {
    return this.own.every(({ roles }) =>
      roles.every((role) => role.pattern !== pattern || role.isFound === true),
    );
  }

  /** A pattern is shown where it is easiest to see: in the earliest edition that has it. */
  public showing(pattern: string): Scope {
    return this.editions.map(({ scope }) => scope).find(({ patterns }) => patterns.includes(pattern)) ?? this;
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
