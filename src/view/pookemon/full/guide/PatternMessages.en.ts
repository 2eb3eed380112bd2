import type { PatternMessages } from './PatternMessages.js';

export const english: PatternMessages = {
  MVC: {
    problem:
      'The same rules serve to play a game, to replay one and to simulate thousands. If they printed or read the keyboard, they would have to be written again each time.',
    answer:
      "`PookemonGame` plays a move or refuses it, without a word. `PromptController` turns a typed line into a move. `GameScreen` draws a `PookemonSeatView`, through which one can neither play nor see the other's hand.",
    cost: 'A new move touches three layers: its rule, its reading and its sentence. A refusal travels as data, which the view must translate.',
  },
  State: {
    problem:
      'What is allowed depends on the moment: nobody attacks before their field is filled. With flags, every method would repeat the same tests.',
    answer:
      'Each phase is a `TurnPhase`, which accepts its own moves and names the next. `PookemonGame` hands everything to the current phase. The successors are in the return type, so the compiler checks them.',
    cost: 'The turn is spread over several files. To see it at a glance takes the state diagram, which is generated from those types.',
  },
  Observer: {
    problem:
      'The screen must tell every action of the computer, and the final position does not say who hit whom. Yet the model may know no view.',
    answer:
      '`Board` and `Player` announce each `PookemonEvent` to a `Subject`. The `Journal` subscribes, and turns them into sentences. Between the two, `SecretFilter` holds back what a player may not know.',
    cost: 'Reading the model no longer shows who reacts. So no rule goes through an observer: a game that nobody listens to plays the same.',
  },
  Factory: {
    problem:
      'Pokémon are drawn at random, and no two of them ever share a name. A constructor sees only one, and cannot promise that.',
    answer:
      '`Dealer` orders all the Pokémon of a game at once from a `PokemonFactory`. `RandomPokemonFactory` draws the names without replacement, and fills in whatever a scenario leaves blank.',
    cost: 'One more interface, and a single order: asking for another Pokémon in the middle of a game would lose the promise.',
  },
  Strategy: {
    problem:
      'The assignment fixes how the computer plays. We also want a stronger opponent, hints and comparisons, without touching the rules.',
    answer:
      '`Match` consults any `GameStrategy` in the same way: a view, the legal moves, some chance. `ClassicStrategy` returns a move and its reason. It is never handed the game, so it cannot cheat.',
    cost: 'A strategy keeps nothing between moves, so that a resumed game stays the same. One that plans must therefore plan again at each move.',
  },
  Decorator: {
    problem:
      'A Pokémon can be berserk, poisoned and protected at once, and the same effect stacks. That would take a subclass for each combination, or a test for each effect in every rule.',
    answer:
      'The rules question its `Traits`. Each `Effect` wraps the earlier ones and corrects a single answer: `ResistanceEffect` adds 10 to the armour. `Pokemon.damageAgainst` keeps the one formula, so the order of the effects does not change it.',
    cost: '`Effect` forwards every method. And a link cannot be taken from the middle: when an effect ends, the Pokémon builds its chain again.',
  },
  Memento: {
    problem:
      'Saving, undoing and replaying need the whole state of a game, hidden cards and chance included. Accessors would open it to everyone.',
    answer:
      '`PookemonGame` writes itself into a `Snapshot`, and can go back to it. `RecordedMatch` keeps the first without reading it: to undo, it restores that and replays fewer moves. No move needs an inverse.',
    cost: 'Every new attribute must go into the snapshot. That is plain data, to be written as JSON: only its type keeps the caretaker from reading it.',
  },
  DependencyInjection: {
    problem:
      'A class that creates its own factory or terminal is tied to them. It can no longer be tested with a known deal, nor watched at work.',
    answer:
      'Each service asks for interfaces in its constructor. `GameLoader` loads into Inversify the module that chooses the classes. That is how `--explain` wraps the real ones in tracers, without changing a line of the game.',
    cost: 'A forgotten binding shows only when the program runs. And to learn which class stands behind an interface, one has to open `src/app/pookemon/full/pookemonParts.ts`.',
  },
};
