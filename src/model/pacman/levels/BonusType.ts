export enum BonusType {
  Cherry = 'cherry',
  Strawberry = 'strawberry',
  Peach = 'peach',
  Apple = 'apple',
  Grapes = 'grapes',
  Galaxian = 'galaxian',
  Bell = 'bell',
  Key = 'key',
}

export const BONUS_POINTS: Readonly<Record<BonusType, number>> = {
  cherry: 100,
  strawberry: 300,
  peach: 500,
  apple: 700,
  grapes: 1000,
  galaxian: 2000,
  bell: 3000,
  key: 5000,
};
