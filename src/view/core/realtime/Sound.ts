/** One note: a pitch in hertz, which may slide to another. A pitch of 0 is a rest. */
export type Note = Readonly<{ pitch: number; slideTo?: number; seconds: number }>;

/** A sound is data: notes that follow one another in one voice. `volume` goes from 0 to 1. */
export type Sound = Readonly<{
  wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  volume: number;
  notes: readonly Note[];
}>;

/** The pitch that lies so many semitones above the A of the tuning fork. */
export function pitchOf(semitones: number): number {
  return 440 * 2 ** (semitones / 12);
}
