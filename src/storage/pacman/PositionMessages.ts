import { translated } from '../../view/core/Language.js';

/** Why a position in a file is impossible. Actors are named as the file writes them. */
const french = {
  notAPixel: 'il faut un nombre positif de pixels, avec deux décimales au plus.',
  otherWalls: '« tiles » doit être « maze », aux gommes près.',
  noSpareLife: 'la phase « life-over » demande une vie en réserve, donnée dans « spareLives ».',
  inMidCut: 'un scénario ne peut pas commencer dans un virage coupé : « drift » doit valoir null.',
  tooManyEaten: '« fright.ghostsEaten » et les fantômes effrayés font plus de quatre en tout.',
  offCorridor: (actor: string): string =>
    `${actor} n'est pas au milieu d'un couloir, tourné dans son axe. Le centre d'une case est en x = 8 × colonne + 3, y = 8 × rangée + 3.`,
  outOfHouse: (actor: string): string =>
    `${actor} n'est pas dans la maison, alors que son « penState » le dit.`,
  blueWithoutFright: (actor: string): string =>
    `${actor} est effrayé, alors que « fright.framesLeft » vaut 0.`,
  repeatedGhost: (actor: string): string => `${actor} figure deux fois.`,
};

export type PositionMessages = Readonly<typeof french>;

const english: PositionMessages = {
  notAPixel: 'expected a positive number of pixels, with at most two decimals.',
  otherWalls: '"tiles" may differ from "maze" only in its dots.',
  noSpareLife: 'the phase "life-over" needs a spare life, given in "spareLives".',
  inMidCut: 'a scenario cannot begin while Pac-Man cuts a corner: "drift" must be null.',
  tooManyEaten: '"fright.ghostsEaten" and the frightened ghosts add up to more than four.',
  offCorridor: (actor) =>
    `${actor} is not in the middle of a corridor, facing along it. A tile's centre is at x = 8 × column + 3, y = 8 × row + 3.`,
  outOfHouse: (actor) => `${actor} is not in the house, although its "penState" says so.`,
  blueWithoutFright: (actor) => `${actor} is frightened, although "fright.framesLeft" is 0.`,
  repeatedGhost: (actor) => `${actor} is listed twice.`,
};

export const POSITION_MESSAGES = translated<PositionMessages>({ fr: french, en: english });
