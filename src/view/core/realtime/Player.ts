/** Where the moves of a real-time match come from. */
export type Player = 'human' | 'autopilot' | 'save';
