/**
 * @pattern TypeObject Registry
 * Finds a type by its name, so that the menu, the waves and the saves need no `switch` on a kind.
 */
export class Registry<Type extends { readonly name: string }> {
  private readonly byName: Map<string, Type> = new Map();

  public constructor(types: readonly Type[] = []) {
    this.register(types);
  }

  public get all(): readonly Type[] {
    return [...this.byName.values()];
  }

  public register(types: readonly Type[]): void {
    for (const type of types) this.byName.set(type.name, type);
  }

  public has(name: string): boolean {
    return this.byName.has(name);
  }

  public get(name: string): Type {
    const type = this.byName.get(name);
    if (type === undefined) throw new Error(`No type is named "${name}"`);
    return type;
  }
}
