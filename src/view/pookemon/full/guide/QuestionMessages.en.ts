import type { QuestionMessages } from './QuestionMessages.js';

export const english: QuestionMessages = {
  stateOrStrategy: {
    question: 'State and Strategy have the same diagram. What is the difference?',
    answer:
      'Who chooses. A phase names its own successor, several times a turn: see `PlacementPhase.advance`. A strategy is chosen from outside, in the Inversify module, and does not know that there are others. The phase says what is allowed; the strategy chooses among what is allowed.',
  },
  whoCallsWhom: {
    question: 'In your MVC, who may call whom?',
    answer:
      'The controller calls the model and the view. The view reads the model through a `Viewpoint`, which has no method to play. The model imports neither: it notifies an `Observer`, and does not know that it is a view.',
  },
  singleton: {
    question: 'Why is there no static Singleton?',
    answer:
      'Because each test makes a game of its own, with its own cards: a static `Board` would mix them up. The program does have a single `Game`, but the Inversify container sees to that, and a test can replace what it likes.',
  },
  newElement: {
    question: 'How would you add an element, such as Ice?',
    answer:
      'I add a constant to `Element`, and put it in `Element.CYCLE`: it beats the one that follows it. Then I give it its French name in `PokemonText`. The factory and the screen read that cycle; `Pokemon`, the phases and the strategies do not change.',
  },
  newPower: {
    question: 'And a new power?',
    answer:
      "A subclass of `Power`, like `KamikazePower`, which declares its questions and what then happens. Then a line in `src/model/pookemon/powers/first/firstPowers.ts`, and its words, which the compiler asks for. The prompt and the computer's picks follow from each `Question`.",
  },
  noSubclass: {
    question: 'Why not a subclass of Pokémon for each element?',
    answer:
      'A Pokémon has an element, and is not one. They all attack in the same way: only the bonus differs, and `Element.bonusAgainst` gives it. Four subclasses would repeat that sum, and an object could never change its element.',
  },
  powerOrEffect: {
    question: 'Why keep powers and effects apart?',
    answer:
      'A `Power` is an action of its holder. An `Effect` is what is left of it on the target, which may be an enemy. `KamikazePower` leaves no effect; `BerserkPower` leaves a `BerserkEffect`. Only effects are decorators.',
  },
  cheating: {
    question: 'Can the computer see my hand?',
    answer:
      'No. A `PlayerStrategy` is given neither the board nor the game: only its own hand, its attackers, then their targets. And the phase plays its answer, after the same checks as for a typed move: see `AttackPhase.playWith`.',
  },
  refusals: {
    question: 'What happens when a move is illegal?',
    answer:
      'The phase throws `IllegalMove` before it changes anything. The exception carries a `Refusal`, and no sentence. `MoveController.obey` catches it, and the view must have a sentence for each refusal, or it does not compile.',
  },
  diamonds: {
    question: 'Composition or aggregation: how did you choose?',
    answer:
      'By lifetime. A `Player` creates its `Field` and its three `Pile`s, which go when it goes: a filled diamond. A `Pokemon` passes from deck to hand, to field, to discard pile, and belongs to none of them: a hollow diamond.',
  },
  chance: {
    question: 'How does one test a game of chance?',
    answer:
      "All the chance of a game comes from one `Chance`, born of a seed: the same seed and moves give the same game. A rule's test needs none: it sets a few known Pokémon, plays a move and checks one thing.",
  },
  weaknesses: {
    question: 'What do you hold against your design?',
    answer:
      '`Board` and `Player` offer the phases many public methods, which do not check whose turn it is: only the façade `Game` protects them. And `Referee.canReach` always says yes: it is an extension point, for which the base game has no use.',
  },
};
