import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { nearest, plain } from '../../controller/core/words/spelling.js';
import { isContainer } from '../../model/core/plainData.js';
import type { RandomState } from '../../model/core/Random.js';
import { FILE_MESSAGES, type FileMessages } from './FileMessages.js';
import { excerpt } from '../../view/core/text/printable.js';

/** A validator that takes anything, and gives an `Output` or a complaint. */
export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** A validator for each key of an object. */
export type Entries<Output> = { readonly [Key in keyof Output]-?: Schema<Output[Key]> };

type Complaint = (issue: v.BaseIssue<unknown>) => string;

/** The bricks of every file format: valibot's validators, with complaints in the user's language. */
@injectable()
export class Schemas {
  public constructor(@inject(FILE_MESSAGES) private readonly messages: FileMessages) {}

  /** An object with these keys and no others. */
  public object<Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, Complaint> {
    const known = Object.keys(entries);
    return v.strictObject(entries, (issue: v.BaseIssue<unknown>) => {
      if (issue.path === undefined) return this.expecting(this.messages.types.object)(issue);
      const key = String(issue.path[0].key);
      const isUnknown = issue.expected === 'never';
      return isUnknown
        ? this.messages.unknownKey(key, nearest(key, known), known)
        : this.messages.missingKey(key);
    });
  }

  /** A family of objects that are told apart by their `kind`. */
  public family<Members extends v.VariantOptions<'kind'>>(
    members: Members,
  ): Schema<v.InferOutput<Members[number]>> {
    return v.variant('kind', members, (issue) => this.expecting(excerpt(issue.expected, 200))(issue));
  }

  public list<Item>(item: Schema<Item>, min: number, max: number): Schema<Item[]> {
    const wrongSize: Complaint = ({ input }) =>
      this.messages.listSize(Array.isArray(input) ? input.length : 0, min, max);
    const list = v.array(item, this.expecting(this.messages.types.list));
    return v.pipe(list, v.minLength(min, wrongSize), v.maxLength(max, wrongSize));
  }

  /** A value that may be written in a short form or a long one. */
  public either<Output>(form: 'listOrCount' | 'nameOrObject', ...forms: Schema<Output>[]): Schema<Output> {
    return v.union(forms, this.expecting(this.messages.types[form]));
  }

  /** An object, or its name alone. */
  public namedOr<Name, Output>(name: Schema<Name>, object: Schema<Output>): Schema<{ name: Name } | Output> {
    const alone = v.transform((only: Name) => ({ name: only }));
    return this.either<{ name: Name } | Output>('nameOrObject', v.pipe(name, alone), object);
  }

  public integer(min: number, max: number, step = 1): Schema<number> {
    const wrong = this.expecting(this.messages.integer(min, max, step));
    const number = v.pipe(v.number(wrong), v.integer(wrong), v.minValue(min, wrong), v.maxValue(max, wrong));
    return step === 1 ? number : v.pipe(number, v.multipleOf(step, wrong));
  }

  public flag(): Schema<boolean> {
    return v.boolean(this.expecting(this.messages.types.flag));
  }

  public text(): Schema<string> {
    return v.string(this.expecting(this.messages.types.text));
  }

  /** One of these names, or of their translations, in any case and with or without accents. */
  public name<const Name extends string>(
    names: readonly Name[],
    translations: readonly Readonly<Record<Name, string>>[] = [],
  ): Schema<Name> {
    const spellingsOf = (name: Name): string[] => [name, ...translations.map((words) => words[name])];
    let index: Map<string, Name> | undefined; // Built when first needed: most runs read no file.
    return v.pipe(
      this.text(),
      v.examples([...names]),
      v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
        index ??= new Map(
          names.flatMap((name) => spellingsOf(name).map((spelling) => [plain(spelling), name])),
        );
        const name = index.get(plain(value));
        if (name !== undefined) return name;
        const meant = nearest(value, names.flatMap(spellingsOf));
        addIssue({ message: this.messages.unknownName(excerpt(value), meant, names) });
        return NEVER;
      }),
    );
  }

  public randomState(): Schema<RandomState> {
    const words = this.list(this.integer(-(2 ** 31), 2 ** 31 - 1), 4, 4);
    return this.checked(words, (state) =>
      state.every((word) => word === 0) ? this.messages.stuckGenerator : null,
    );
  }

  /** Adds a rule to a schema: `faultOf` says what is wrong with a well-formed value, or returns `null`. */
  public checked<Output>(schema: Schema<Output>, faultOf: (value: Output) => string | null): Schema<Output> {
    return v.pipe(
      schema,
      v.rawCheck(({ dataset, addIssue }) => {
        const message = dataset.typed && dataset.issues === undefined ? faultOf(dataset.value) : null;
        if (message !== null) addIssue({ message });
      }),
    );
  }

  private expecting(expected: string): Complaint {
    return ({ input }) => this.messages.wrongType(expected, this.describe(input));
  }

  private describe(value: unknown): string {
    if (isContainer(value)) return this.messages.types[Array.isArray(value) ? 'list' : 'object'];
    return excerpt(typeof value === 'string' ? `"${value}"` : String(value));
  }
}
