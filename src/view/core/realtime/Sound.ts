/** One note: a pitch in hertz, which may slide to another. A pitch of 0 is a rest. */
export type Note = Readonly<{ pitch: number; slideTo?: number; seconds: number }>;

/** A sound is data: notes that follow one another in one voice. `volume` goes from 0 to 1. */
export type Sound = Readonly<{
  wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  volume: number;
  notes: readonly Note[];
}>;

/** Notes of one length, in semitones from the A of the tuning fork. `null` is a rest. */
export function tune(seconds: number, semitones: readonly (number | null)[]): Note[] {
  return semitones.map((semitone) => ({
    pitch: semitone === null ? 0 : 440 * 2 ** (semitone / 12),
    seconds,
  }));
}

export function slide(pitch: number, slideTo: number, seconds: number): Note {
  return { pitch, slideTo, seconds };
}
