// prettier-ignore
export const PLANT_ACTIVITIES = [
  'idle', 'sleeping', 'shooting', 'hiding', 'arming', 'fusing', 'working', 'striking', 'biting', 'chewing', 'recharging',
] as const;

// prettier-ignore
export const ZOMBIE_ACTIVITIES = [
  'walking', 'running', 'dancing', 'climbing', 'bouncing', 'riding', 'sliding', 'driving', 'diving', 'flying', 'tunnelling',
  'eating', 'disgusted', 'dazed', 'vaulting', 'summoning', 'opening', 'leaning', 'lobbing', 'smashing', 'recovering',
  'throwing', 'thrown', 'rising', 'dropping', 'hanging', 'leaving', 'drowning',
] as const;

export type PlantActivity = (typeof PLANT_ACTIVITIES)[number];
export type ZombieActivity = (typeof ZOMBIE_ACTIVITIES)[number];

/** Where a zombie's activity puts it. Nothing touches a zombie that is `away`. */
export type Posture = 'standing' | 'leaping' | 'submerged' | 'airborne' | 'underground' | 'away';

const POSTURES: Readonly<Partial<Record<ZombieActivity, Posture>>> = {
  vaulting: 'leaping',
  thrown: 'leaping',
  diving: 'submerged',
  flying: 'airborne',
  tunnelling: 'underground',
  dropping: 'away',
  leaving: 'away',
  drowning: 'away',
};

export function postureOf(activity: ZombieActivity): Posture {
  return POSTURES[activity] ?? 'standing';
}

/** The postures in which an attack can touch a zombie. */
export type Reach = readonly Posture[];

export const LEVEL_REACH: Reach = ['standing'];
export const PLUNGING_REACH: Reach = ['standing', 'submerged'];
export const BLAST_REACH: Reach = ['standing', 'leaping', 'submerged', 'airborne', 'underground'];
