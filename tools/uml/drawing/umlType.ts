const NAME = String.raw`[\p{L}\d_]+`;
const NOTHING = String.raw` \| (?:null|undefined)`;

/** Each pattern is a whole type: inside a function or a record, TypeScript's own signs are clearer. */
const MULTIPLICITIES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(String.raw`^(?:readonly )?(${NAME})\[\]$`, 'u'), '$1[*]'],
  [new RegExp(String.raw`^(?:readonly )?\((${NAME})${NOTHING}\)\[\]$`, 'u'), '$1[*]'],
  [new RegExp(String.raw`^(?:Readonly)?Array<(${NAME})>$`, 'u'), '$1[*]'],
  [new RegExp(String.raw`^(?:readonly )?\[(${NAME}), \1\]$`, 'u'), '$1[2]'],
  [new RegExp(String.raw`^(${NAME})${NOTHING}$`, 'u'), '$1[0..1]'],
];

/** `readonly Card[]` is `Card[*]` in UML, and an operation without a result has no type. */
export function umlType(type: string): string {
  if (type === 'void') return '';
  return MULTIPLICITIES.reduce((text, [pattern, notation]) => text.replace(pattern, notation), type);
}
