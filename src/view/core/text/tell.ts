/**
 * A table with a sentence for each member of a family of plain data, such as events or refusals.
 * A member without one is a compile error. `Context` is what else the sentences need to know.
 */
export type Sentences<Family extends { kind: string }, Context = undefined, Text = string> = {
  readonly [Kind in Family['kind']]: (member: Extract<Family, { kind: Kind }>, context: Context) => Text;
};

/** Picks a member's sentence by its kind. The type parameters only prove that the two fit; callers never write them. */
export function tell<Members, Kind extends keyof Members, Context, Text>(
  sentences: { readonly [Key in keyof Members]: (member: Members[Key], context: Context) => Text },
  member: Members[Kind] & { kind: Kind },
  context: Context,
): Text {
  return sentences[member.kind](member, context);
}
