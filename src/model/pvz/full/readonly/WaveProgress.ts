export interface WaveProgress {
  /** How many waves have come, out of `waves`. */
  readonly wave: number;
  readonly waves: number;

  /** The numbers of the huge waves. */
  readonly flags: readonly number[];

  /** When the latest wave came. */
  readonly waveAt: number;
  readonly isHugeWaveAnnounced: boolean;
}
