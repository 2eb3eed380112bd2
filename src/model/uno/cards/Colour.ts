export enum Colour {
  Red = 'red',
  Yellow = 'yellow',
  Green = 'green',
  Blue = 'blue',
}

export const COLOURS: readonly Colour[] = Object.values(Colour);
