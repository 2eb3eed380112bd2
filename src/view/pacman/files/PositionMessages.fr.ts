import type { PositionMessages } from './PositionMessages.js';

export const french: PositionMessages = {
  notAPixel: 'il faut un nombre positif de pixels, avec deux décimales au plus.',
  otherWalls: '« tiles » doit être « maze », aux gommes près.',
  noSpareLife: 'la phase « life-over » demande une vie en réserve, donnée dans « spareLives ».',
  inMidCut: 'un scénario ne peut pas commencer dans un virage coupé : « drift » doit valoir null.',
  tooManyEaten: '« fright.ghostsEaten » et les fantômes effrayés font plus de quatre en tout.',
  offCorridor: (actor) =>
    `${actor} n'est pas au milieu d'un couloir, tourné dans son axe. Le centre d'une case est en x = 8 × colonne + 3, y = 8 × rangée + 3.`,
  outOfHouse: (actor) => `${actor} n'est pas dans la maison, alors que son « penState » le dit.`,
  blueWithoutFright: (actor) => `${actor} est effrayé, alors que « fright.framesLeft » vaut 0.`,
  repeatedGhost: (actor) => `${actor} figure deux fois.`,
};
