import { Screen, type Frame } from './Frame.js';
import { COLOURS } from './palette.js';
import type { ScreenMessages } from './ScreenMessages.js';

export type Banner = Readonly<{ text: string; colour: string }>;

/** The words that stand in the maze. */
export function bannerOf({ screen, isPaused, isOver }: Frame, messages: ScreenMessages): Banner | null {
  if (screen === Screen.GameOver) return { text: messages.gameOver, colour: COLOURS.alarm };
  if (isPaused) return { text: messages.paused, colour: COLOURS.points };
  if (screen === Screen.Intro || screen === Screen.Ready)
    return { text: messages.ready, colour: COLOURS.pacMan };
  return isOver && screen === Screen.Playing ? { text: messages.replayOver, colour: COLOURS.points } : null;
}
