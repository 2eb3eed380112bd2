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

export function bonusOf(level: number): BonusType {
  const { Cherry, Strawberry, Peach, Apple, Grapes, Galaxian, Bell, Key } = BonusType;
  const fromFirst = [
    Cherry,
    Strawberry,
    Peach,
    Peach,
    Apple,
    Apple,
    Grapes,
    Grapes,
    Galaxian,
    Galaxian,
    Bell,
    Bell,
  ];
  return fromFirst[level - 1] ?? Key;
}
