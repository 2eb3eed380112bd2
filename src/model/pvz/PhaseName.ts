export const PHASE_NAMES = ['plant-menu', 'defence', 'victory', 'defeat'] as const;

export type PhaseName = (typeof PHASE_NAMES)[number];
