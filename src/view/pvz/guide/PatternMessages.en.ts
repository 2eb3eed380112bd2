import type { PatternMessages } from './PatternMessages.js';

export const english: PatternMessages = {
  GameLoop: {
    problem: 'The game must run at one speed on every screen, from ×0.3 to ×20, and with no screen at all.',
    answer:
      '`GameManager` only ever advances by a fixed tick of a hundredth of a second. `GameLoop` turns real time into a whole number of ticks: to go faster is to ask for more of them.',
    cost: 'One frame may cost dozens of ticks, and every duration is rounded to a hundredth of a second.',
  },
  UpdateMethod: {
    problem: 'Hundreds of plants, zombies and peas act at once, and create or destroy one another.',
    answer:
      'Each `GameObject` plays one tick in its update method. `Scene` calls them oldest first; a newcomer waits for the next tick, and a destroyed object acts no more.',
    cost: 'The order of the objects matters, and each must remember where it was from one tick to the next.',
  },
  TypeObject: {
    problem:
      'Forty plants and twenty-five zombies would make sixty-five nearly identical subclasses, and a menu cannot list classes.',
    answer:
      'There is one `Plant` class and one `Zombie` class. Their kind is an object, a `PlantType` or a `ZombieType`, made of figures and behaviours, and kept in a `Registry`.',
    cost: 'A shared behaviour keeps no state, so `Zombie` has fields that only a few kinds use.',
  },
  Flyweight: {
    problem:
      'A zombie is some twenty shapes. Painting a hundred at each frame is too slow, and giving each its own pictures wastes memory.',
    answer:
      "A `Texture` is one frame of an animation, with no position. `TextureCache` paints it once and shares it; `Renderer` brings each zombie's place, size and opacity.",
    cost: 'Whatever changes the drawing must be in the key of the `Sprite`, so wear is shown in stages.',
  },
  Singleton: {
    problem: 'All the objects of a match must see the same clock, the same lawn and the same purse.',
    answer:
      "`GameManager` has a private constructor, and a method that creates the instance when it is first asked for. It is kept in the match's `MatchScope`, and not in a static field, so two matches can run side by side.",
    cost: 'It is not the textbook Singleton: it is unique within a match. And any object can reach anything through it.',
  },
  State: {
    problem:
      'Nothing is planted in a menu, the terrain does not change under attack, and time passes only during the defence.',
    answer:
      '`PvzGame` hands each tick and each move to its `GamePhase`, which takes or refuses it, and names the next phase.',
    cost: 'Five small classes where one condition would do at first, with the transitions spread among them.',
  },
  MVC: {
    problem: "The same rules must serve the page, the terminal's log and hundreds of simulated games.",
    answer:
      '`PvzGame` knows only tiles and ticks. `PvzController` turns gestures into moves, then hands `PageView` a read-only `Frame`. The camera and the textures are in the view.',
    cost: 'An object does not draw itself: a plant has its rules in one file, and its drawing in another.',
  },
  Observer: {
    problem:
      'A bomb that has gone off is no longer in the garden: by looking at it, the view could not know what to show or sound.',
    answer:
      "The game announces each `PvzEvent` to its observers. `PageView` makes explosions of them, `Soundtrack` sounds, and `EventLog` the terminal's log.",
    cost: 'The view has two sources, the state and the events, and an explosion under way is not saved.',
  },
  Strategy: {
    problem:
      'The assignment asks for a test mode that plays at random, and it takes a good player to show that the game can be won.',
    answer:
      '`RandomStrategy` and `ExpertStrategy` choose among the legal moves, with the same view as a human. The match does not know which one plays.',
    cost: 'All the legal moves must be listed, several times a second.',
  },
  Memento: {
    problem:
      'A game saved in mid-assault must go on identically, without the files knowing the inside of the objects.',
    answer:
      '`PvzGame` writes its whole state into a `Snapshot`, timers and random generator included, and can start again from one.',
    cost: 'Each new field must go into the snapshot, and into the schema that checks the files.',
  },
  DependencyInjection: {
    problem: 'The same model is assembled for the terminal, for the browser and for the tests.',
    answer:
      "`PvzGameFactory` is handed its phases and its `Almanac`, and `PvzController` its view and its saves. Only the application's modules say which class stands behind each interface.",
    cost: 'A forgotten binding shows only at launch, not at compile time.',
  },
};
