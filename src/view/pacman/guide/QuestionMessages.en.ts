import type { QuestionMessages } from './QuestionMessages.js';

export const english: QuestionMessages = {
  twoMachines: {
    question: 'Why does a ghost have two state machines?',
    answer:
      'Its mode and its place vary apart: it can be blue while it waits, or dead while it leaves. One machine would need up to twenty states, where `GhostMode` has five and `PenStage` four.',
  },
  speed: {
    question: 'Why is the game no faster on a 144 Hz screen?',
    answer:
      'The model knows only ticks. `GameLoop` turns the time that really passed into whole ticks, and carries the rest over to the next frame.',
  },
  integers: {
    question: 'Why are positions kept in hundredths of a pixel?',
    answer:
      'Every speed is a whole number of hundredths. With integers, `Actor` can test "exactly on the centre" by equality, and a replay is the same on every machine.',
  },
  board: {
    question: "What became of the assignment's long Board interface?",
    answer:
      '`Board` keeps the order of a frame. The figures went to `Level`, the counters to `GhostHouse`, the clocks to `Timetable` and `Fright`, and the points to `Scoreboard`.',
  },
  joystick: {
    question: 'The rules forget a turn that fails. Why does holding a key work?',
    answer:
      '`Joystick`, in the controller, asks again for as long as the key is held. The rule is untouched, and the save holds each request.',
  },
};
