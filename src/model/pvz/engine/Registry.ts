/**
 * @pattern TypeObject Registry
 * Finds a type by its name, so that the menus, the waves and the saves need no `switch` on a kind.
 */
export class Registry<Type extends { readonly name: string }> {
  private readonly byName: ReadonlyMap<string, Type>;

  public constructor(public readonly all: readonly Type[]) {
    this.byName = new Map(all.map((type) => [type.name, type]));
  }

  public has(name: string): boolean {
    return this.byName.has(name);
  }

  public get(name: Type['name']): Type {
    const type = this.byName.get(name);
    if (type === undefined) throw new Error(`No type is named "${name}"`);
    return type;
  }
}
