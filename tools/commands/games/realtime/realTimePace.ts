import type { Pace } from '../play/MatchRunner.js';

export const realTimePace: Pace = {
  isRealTime: true,
  load: async () => (await import('./RealTimeRunner.js')).RealTimeRunner,
};
