import type { PatternMessages } from './PatternMessages.js';

export const english: PatternMessages = {
  Composite: {
    problem:
      'A +2 makes a player draw and miss a turn; a +4 also names the colour. A class for each card would repeat those steps, and their order matters: skip before drawing, and the wrong player draws.',
    answer:
      'There is one `Card` class, which holds an `Effect`. That is an `ElementaryEffect` or a `CompositeEffect`, which goes down to its leaves and runs them by priority. A +4 contains a +2; a stack contains the card and more draws.',
    cost: "The order of execution is no longer read in a card's recipe, but in `EffectKind`.",
  },
  Factory: {
    problem:
      'Nine variants combine. Testing their names here and there would scatter each of them over the whole model.',
    answer:
      "`VariantRulesFactory` starts from the assignment's rules and lays each variant over them, changing an option or a card's effect. The phases see only the product, `Rules`.",
    cost: 'A variant that adds a moment to the turn, such as jump-in, also needs its phase.',
  },
  Strategy: {
    problem:
      'The computer has four ways of playing, and must change when the one that it follows no longer suits.',
    answer:
      'Each is a `PriorityStrategy`. Before each card, `AdaptiveStrategy` looks at the table, picks one and hands it the move, saying which and why.',
    cost: 'The choice is made again for each card: the price of a strategy with no memory, which plays the same after a save.',
  },
  Singleton: {
    problem:
      'A match has one board, one draw pile and one discard pile. With a second draw pile, a card would come out twice.',
    answer:
      "`Board`, `DrawPile` and `DiscardPile` have a private constructor, and a method that creates the instance when it is first asked for. It is kept in the match's `MatchScope`, and not in a static field.",
    cost: 'One needs the `MatchScope` to get the instance. In return, undo, simulations and tests can have several matches at once.',
  },
  State: {
    problem:
      'Between a card and its effect, other players may act: catch a forgotten UNO, jump in, challenge. Who moves and what is allowed change from one moment to the next.',
    answer:
      'Each moment is a `RoundPhase`, which names its actor, accepts its own moves and names the next phase. `UnoGame` only delegates.',
    cost: 'An ordinary card goes through three phases that ask nothing of anyone.',
  },
  MVC: {
    problem:
      "The same rules serve the keyboard, replays and simulations, and must never show an opponent's hand.",
    answer:
      '`UnoMoveReader` turns words into moves, `UnoGame` judges them, and `UnoBoardPainter` draws a `UnoSeatView`, which leads to one hand only.',
    cost: 'A new move touches all three layers.',
  },
  Observer: {
    problem:
      "Up to nine opponents play between two of your turns, and a challenged player's hand is shown to one of them only.",
    answer:
      "The model announces each `UnoEvent`. A `Journal` for each human tells the story, behind a `SecretFilter` that holds back the others' secrets.",
    cost: 'Reading the model does not show who reacts to an event.',
  },
  Memento: {
    problem: 'A game lasts several rounds, and may be left between a +4 and its challenge.',
    answer:
      '`UnoGame` writes everything into a `Snapshot`, the pending card and the finished rounds included. `RecordedMatch` keeps it without reading it.',
    cost: 'Each new piece of the board must join the snapshot and the file format.',
  },
  DependencyInjection: {
    problem: 'A class that builds its own collaborators can be neither watched nor tested apart.',
    answer:
      '`UnoGameFactory` is handed its phases and its `RulesFactory`. For --explain, the container gives it a `TracingRulesFactory`, and it never knows.',
    cost: 'A forgotten binding shows only when the program runs.',
  },
};
