import { inject, injectable } from 'inversify';
import { inspect } from 'node:util';
import { Strategies } from '../../../../../src/app/core/Strategies.js';
import type { Situation } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import { copyOf, isContainer } from '../../../../../src/model/core/plainData.js';
import { drawingFrom, Random } from '../../../../../src/model/core/Random.js';

/** What an imagined game offers: the two contracts. */
const GAME_MEMBERS = `ticks ticksPerSecond viewFor() copy() watch() result() start() seatToAct() legalMoves()
  choices() play() tick() snapshot() restore()`.split(/\s+/);

type Original = Readonly<Record<string, unknown>>;
type Method = (...args: unknown[]) => unknown;

/**
 * A read-only interface stops at the compiler: in plain JavaScript, a minion that a view shows can be hurt.
 * So a user's strategy gets a face for each object, which has the members of those interfaces and no others.
 */
@injectable()
export class Seal {
  private readonly members: readonly string[];
  private readonly membersByClass = new Map<unknown, readonly string[]>();
  private readonly faces = new WeakMap<object, object>();
  private readonly originals = new WeakMap<object, object>();

  public constructor(@inject(Strategies) { viewMembers }: Pick<Strategies, 'viewMembers'>) {
    this.members = viewMembers?.split(/\s+/) ?? [];
  }

  /** The moves are copies, which the strategy may sort or change as it likes. */
  public around({ view, moves, random }: Situation<GameTypes>): Situation<GameTypes> {
    return { view: this.members.length > 0 ? this.outward(view) : view, moves: copyOf(moves), random };
  }

  private outward<Value>(value: Value): Value;
  private outward(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item: unknown) => this.outward(item));
    return isContainer(value) ? (this.faces.get(value) ?? this.newFace(value)) : value;
  }

  /** Whatever the strategy hands in may be handed the game's own objects in turn. */
  private inward(value: unknown): unknown {
    if (isMethod(value)) return (...args: unknown[]): unknown => value(...this.outward(args));
    if (value instanceof Random) return drawingFrom(value);
    return isContainer(value) ? (this.originals.get(value) ?? value) : value;
  }

  private newFace(original: Original): object {
    const face = {};
    for (const name of this.membersOf(original)) {
      const get = (): unknown => this.outward(original[name]);
      const method = methodOf(original, name);
      const value = method && ((...args: unknown[]): unknown => this.call(original, name, method, args));
      Object.defineProperty(face, name, value ? { value } : { get, enumerable: true });
    }
    Object.defineProperty(face, inspect.custom, { value: () => ({ ...face }) });
    this.faces.set(original, Object.freeze(face));
    this.originals.set(face, original);
    return face;
  }

  /** Plain data shows all its keys. A name may be a field of one class and a method of another. */
  private membersOf(original: Original): readonly string[] {
    if (original.constructor.name === 'Object') return Object.keys(original);
    const listed = 'viewFor' in original ? GAME_MEMBERS : this.members;
    const members =
      this.membersByClass.get(original.constructor) ??
      listed
        .map((word) => word.replace('()', ''))
        .filter(
          (name, index) =>
            name in original && listed[index] === (methodOf(original, name) ? `${name}()` : name),
        );
    this.membersByClass.set(original.constructor, members);
    return members;
  }

  private call(original: Original, name: string, method: Method, args: unknown[]): unknown {
    const result = method.call(original, ...args.map((arg) => this.inward(arg)));
    // Apart from these two, a game answers in plain data, which the strategy may keep and edit.
    const isData = 'viewFor' in original && name !== 'viewFor' && name !== 'copy';
    return isData ? copyOf(result) : this.outward(result);
  }
}

/** It calls no getter, since one may throw in this position. */
function methodOf(holder: object | null, name: string): Method | undefined {
  if (holder === null) return undefined;
  const found: { value?: unknown } | undefined = Object.getOwnPropertyDescriptor(holder, name);
  if (found === undefined) return methodOf(Reflect.getPrototypeOf(holder), name);
  return isMethod(found.value) ? found.value : undefined;
}

function isMethod(value: unknown): value is Method {
  return typeof value === 'function';
}
