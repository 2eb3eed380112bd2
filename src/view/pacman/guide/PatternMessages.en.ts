import type { PatternMessages } from './PatternMessages.js';

export const english: PatternMessages = {
  State: {
    problem:
      "A ghost's target, speed, way of turning and danger all depend on its mode, and its movement on where it is. With flags, every method would ask the same questions again, and one would forget that eyes cannot be frightened.",
    answer:
      'Each mode is a `GhostMode`, each stage of the house a `PenStage`, and each state of the board a `BoardPhase`. A state that ignores an event writes nothing: `DeadMode` has no method for an energizer.',
    cost: 'Fourteen small classes, and a ghost must let its states see much of itself.',
  },
  TemplateMethod: {
    problem:
      'A fast step can jump over the centre of a tile, where every turn is made. Written once for Pac-Man and once for the ghosts, that delicate rule would go wrong twice.',
    answer:
      '`Actor` cuts the step at the centre, and leaves two steps open. `PacMan` and `Ghost` fill them in, `CorneringPacMan` changes one, and `Blinky`, `Pinky`, `Inky` and `Clyde` give little more than their targets.',
    cost: 'It is inheritance: the way of turning is fixed when Pac-Man is made, and a move is read across two or three files.',
  },
  Observer: {
    problem:
      'A look at the board does not say what has just happened: that a ghost was worth 800, or that a sound is due.',
    answer:
      'The board announces typed events. `Soundtrack` makes sounds of them, `TerminalView` news, and `ScreenSequence` the short freezes of the arcade.',
    cost: 'Observers are called in mid-frame, so they only take note. A rewind tells them nothing.',
  },
  Strategy: {
    problem:
      "A simulation, the page and the terminal must all be able to play with any autopilot, a student's included.",
    answer:
      'At each tile `RealTimeMatch` shows a strategy the open exits and a read-only board. `RandomStrategy` draws one; `ExpertStrategy` explores each with a `CorridorSearch`.',
    cost: 'A strategy keeps no plan from tile to tile, so the expert searches afresh each time.',
  },
  Memento: {
    problem:
      'Saving and rewinding need the whole board, down to a corner half cut, without opening up every class.',
    answer:
      'Each part writes its own piece of the snapshot. `Checkpoints` keeps one every two seconds, and plays on from it to the exact frame.',
    cost: 'A new field must be added to its snapshot. The shared contract suite notices when one is forgotten.',
  },
  MVC: {
    problem: 'One game must run in a page, in a terminal and with no screen at all.',
    answer:
      '`PacManGame` knows no screen. `PacManController` takes actions with no view, and `VisualController` adds any `PacManView`: `PageView` or `TerminalView`.',
    cost: 'The length of a death is no rule, so the controller has to hold the game still while a view shows it.',
  },
  DependencyInjection: {
    problem:
      'The page has no files and the command has no canvas, yet both must build the same game; and tests want a terminal that is not a real one.',
    answer:
      'Classes name what they need. The page and the command each have a container, and share the bindings of the model. A test binds its own `CharacterScreen`.',
    cost: 'A missing binding shows only when the program runs, and the container makes the page heavier.',
  },
};
