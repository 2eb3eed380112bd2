import { inject, injectable } from 'inversify';
import type { Note, Sound } from '../Sound.js';
import { Preferences } from './Preferences.js';

/** A note rises and dies away this fast, or the loudspeaker would click. */
const EDGE_SECONDS = 0.004;

/** How early the next round of the background sound is prepared. */
const LOOK_AHEAD_SECONDS = 0.08;

/** Makes every sound from its notes: the project has no recording. */
@injectable()
export class Synthesiser {
  private audio: AudioContext | null = null;
  private output: GainNode | null = null;
  private noise: AudioBuffer | null = null;
  private backgroundEndsAt = 0;
  private isSilenced: boolean;

  public constructor(@inject(Preferences) private readonly preferences: Preferences) {
    this.isSilenced = preferences.get('muted') === 1;
    // A browser lets a page make sound only once its user has done something.
    for (const gesture of ['keydown', 'pointerdown']) window.addEventListener(gesture, this.wake, true);
  }

  public get isMuted(): boolean {
    return this.isSilenced;
  }

  public toggleMute(): void {
    this.isSilenced = !this.isSilenced;
    this.preferences.set('muted', Number(this.isSilenced));
    this.hush();
  }

  public play(sound: Sound): void {
    if (this.audio !== null) this.schedule(this.audio, sound, this.audio.currentTime);
  }

  /** A background sound, such as a siren. It repeats with no gap for as long as this is called at every frame. */
  public sustain(sound: Sound): void {
    const { audio } = this;
    if (audio === null || this.backgroundEndsAt > audio.currentTime + LOOK_AHEAD_SECONDS) return;
    this.backgroundEndsAt = this.schedule(audio, sound, Math.max(audio.currentTime, this.backgroundEndsAt));
  }

  /** Cuts off whatever is sounding. */
  public hush(): void {
    this.output?.disconnect();
    this.output = null;
    this.backgroundEndsAt = 0;
  }

  private readonly wake = (): void => {
    this.audio ??= new AudioContext();
    void this.audio.resume();
  };

  /** Returns the time at which the sound ends. */
  private schedule(audio: AudioContext, { wave, volume, notes }: Sound, start: number): number {
    if (this.isSilenced || audio.state === 'closed') return start;
    if (this.output === null) (this.output = new GainNode(audio)).connect(audio.destination);
    let time = start;
    for (const note of notes) {
      const end = time + note.seconds;
      if (note.pitch > 0) {
        const envelope = new GainNode(audio, { gain: 0 });
        envelope.gain.setValueAtTime(0, time).linearRampToValueAtTime(volume, time + EDGE_SECONDS);
        envelope.gain
          .setValueAtTime(volume, Math.max(time, end - EDGE_SECONDS))
          .linearRampToValueAtTime(0, end);
        this.voice(audio, wave, note, time).connect(envelope).connect(this.output);
      }
      time = end;
    }
    return time;
  }

  /** The pitch of a noise is that above which it is filtered out. */
  private voice(audio: AudioContext, wave: Sound['wave'], note: Note, time: number): AudioNode {
    const tuned = wave === 'noise' ? new BiquadFilterNode(audio) : new OscillatorNode(audio, { type: wave });
    const source = 'start' in tuned ? tuned : this.hiss(audio, tuned);
    tuned.frequency.setValueAtTime(note.pitch, time);
    tuned.frequency.linearRampToValueAtTime(note.slideTo ?? note.pitch, time + note.seconds);
    source.start(time);
    source.stop(time + note.seconds);
    return tuned;
  }

  private hiss(audio: AudioContext, filter: AudioNode): AudioScheduledSourceNode {
    if (this.noise === null) {
      this.noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      const samples = Float32Array.from({ length: audio.sampleRate }, () => 2 * Math.random() - 1);
      this.noise.copyToChannel(samples, 0);
    }
    const source = new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true });
    source.connect(filter);
    return source;
  }
}
