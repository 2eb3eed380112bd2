import { withoutAccents } from './plantUml.js';

/** A line that starts with one of these is a command, whatever its case. */
const KEYWORDS =
  `abstract annotation caption center circle class diamond end entity enum exception footer frame
  header hide interface json left legend mainframe map namespace newpage note object package page protocol remove
  restore right rotate scale set show skin skinparam sprite state struct title together url`.split(/\s+/);

/** Gives each element of one diagram the word by which arrows name it: its own name, whenever that is safe. */
export class Aliases {
  private readonly byKey = new Map<string, string>();
  private readonly taken = new Set<string>();

  public of(key: string, name = key): string {
    const alias = this.byKey.get(key) ?? this.unused(withoutAccents(name).replace(/[^A-Za-z0-9]+/g, '_'));
    this.byKey.set(key, alias);
    return alias;
  }

  private unused(word: string): string {
    let alias = word;
    for (let n = 2; this.taken.has(alias) || KEYWORDS.includes(alias.toLowerCase()); n++)
      alias = `${word}_${n}`;
    this.taken.add(alias);
    return alias;
  }
}
