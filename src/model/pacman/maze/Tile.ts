type Traits = Readonly<{ isWall?: true; dot?: 'small' | 'big'; isNoUp?: true; isTunnel?: true }>;

/** A kind of tile, with the sign that stands for it in a grid. There is one object for each kind. */
export class Tile {
  public static readonly WALL: Tile = new Tile('#', { isWall: true });
  public static readonly DOOR: Tile = new Tile('=', { isWall: true });
  public static readonly HOUSE: Tile = new Tile('h', { isWall: true });
  public static readonly OUTSIDE: Tile = new Tile('-', { isWall: true });
  public static readonly EMPTY: Tile = new Tile('_', {});
  public static readonly START: Tile = new Tile('P', {});
  public static readonly DOT: Tile = new Tile('.', { dot: 'small' });
  public static readonly ENERGIZER: Tile = new Tile('o', { dot: 'big' });
  public static readonly NO_UP: Tile = new Tile('^', { isNoUp: true });
  public static readonly NO_UP_DOT: Tile = new Tile(':', { isNoUp: true, dot: 'small' });
  public static readonly TUNNEL: Tile = new Tile('~', { isTunnel: true });

  private static readonly ALL: readonly Tile[] = [
    Tile.WALL,
    Tile.DOOR,
    Tile.HOUSE,
    Tile.OUTSIDE,
    Tile.EMPTY,
    Tile.START,
    Tile.DOT,
    Tile.ENERGIZER,
    Tile.NO_UP,
    Tile.NO_UP_DOT,
    Tile.TUNNEL,
  ];

  /** True for all that is no corridor: ghosts go through the door and the house by other rules. */
  public readonly isWall: boolean;
  public readonly hasDot: boolean;
  public readonly hasBigDot: boolean;
  public readonly ghostCanGoUp: boolean;
  public readonly isTunnel: boolean;

  private constructor(
    public readonly sign: string,
    traits: Traits,
  ) {
    this.isWall = traits.isWall ?? false;
    this.hasDot = traits.dot !== undefined;
    this.hasBigDot = traits.dot === 'big';
    this.ghostCanGoUp = !traits.isNoUp;
    this.isTunnel = traits.isTunnel ?? false;
  }

  public static isSign(sign: string): boolean {
    return Tile.ALL.some((tile) => tile.sign === sign);
  }

  public static withSign(sign: string): Tile {
    const tile = Tile.ALL.find((kind) => kind.sign === sign);
    if (tile === undefined) throw new RangeError(`No tile has the sign "${sign}"`);
    return tile;
  }

  /** What is left once its dot is eaten. */
  public clearDot(): Tile {
    if (!this.hasDot) return this;
    return this.ghostCanGoUp ? Tile.EMPTY : Tile.NO_UP;
  }
}
