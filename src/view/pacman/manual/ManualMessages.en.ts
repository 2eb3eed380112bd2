import type { ManualMessages } from './ManualMessages.js';

export const english: ManualMessages = {
  rulesTitle: 'The rules of Pac-Man',
  aim: 'Eat every dot without being caught.',
  rules: [
    ['Points', 'A dot is worth 10, an energizer 50, a fruit 100 to 5,000. At 10,000 points, an extra life.'],
    [
      'Fright',
      'An energizer turns the ghosts blue. They are then worth 200, 400, 800 and 1,600. They flash before they are dangerous again.',
    ],
    [
      'Ghosts',
      'They alternate between their corners and the chase, and turn round at each change. The tunnel slows them.',
    ],
    ['Blinky', 'The red one aims at Pac-Man, and speeds up when few dots are left.'],
    ['Pinky', 'The pink one aims four tiles ahead of him.'],
    ['Inky', 'The cyan one closes a pincer with Blinky.'],
    ['Clyde', 'The orange one chases him from afar, and runs off within eight tiles.'],
    [
      'Levels',
      'Everything speeds up, and fright shortens until there is none. In a simulation, to clear a level counts as a win.',
    ],
  ],
  keys: [
    ['Arrows, WASD, ZQSD', 'Steer Pac-Man.'],
    ['Enter', 'Start, resume or play again.'],
    ['P', 'Pause.'],
    ['M', 'Mute (page).'],
    ['L', 'Open learn mode (page).'],
    ['B', 'Go back a second (learn mode).'],
    ['N', 'Show the next frame (learn mode).'],
    ['T', 'Slow down (learn mode).'],
    ['Esc', 'Pause (page), or save and quit (terminal).'],
  ],
  about: {
    cornering: 'Pac-Man cuts corners, as in the arcade (the default).',
    'plain-turns': 'He turns only at the centres of tiles, as ghosts do.',
    expert: 'Goes only where he arrives before the ghosts, and hunts the blue ones.',
    random: 'Turns at random, but never back.',
    maze: "The maze: classic (the default), test, or a file, as a grid of signs or in the course's format.",
    'start-level': 'The level to start on (1 by default).',
    'spare-lives': 'The spare lives (2 by default).',
    'extra-life-score': 'The score that gives an extra life (10000 by default).',
    ghosts: 'The ghosts in play, among blinky, pinky, inky and clyde; or none.',
    'freeze-timetable': 'Stops the timetable: the ghosts stay in scatter.',
    'frame-limit':
      'A game stops after so many frames; 0 for no limit. The default is six hours of play, and one hour in a simulation.',
    score: 'Score',
    level: 'Level reached',
    frames: 'Frames',
  },
};
