import type { QuestionMessages } from './QuestionMessages.js';

export const english: QuestionMessages = {
  stateOrStrategy: {
    question: 'State and Strategy have the same diagram. Where is the difference?',
    answer:
      'In who chooses. A phase names the next one itself, several times a turn: see `PlacementPhase.advance`. A strategy is chosen from outside, with `--players`, and does not know that there are others. The phase says what is allowed; the strategy chooses among what is allowed.',
  },
  whoCallsWhom: {
    question: 'In your MVC, who may call whom?',
    answer:
      'The controller calls the model and the view. The view reads the model through `ReadonlyGame`, which has no method to play with. The model imports neither: it notifies an `Observer`, without knowing that it is a view. `npm run layers` fails if an import runs the wrong way.',
  },
  singleton: {
    question: 'Why is there no static Singleton?',
    answer:
      'Because several games live at once: `RecordedMatch.playAll` tries a typed line on a copy, and `PowerTrial` tries the powers on an imagined game. A static `Board` would mix them up. Services are indeed unique, but it is the container that sees to it, and a test can replace them.',
  },
  newElement: {
    question: 'How would you add an element, say Ice?',
    answer:
      'I add a member to `Affinity`, put it in `ELEMENTS`, and say in `beats` what it beats and what beats it. The compiler then asks for what is missing: its name in each language (`BoardMessages`) and its colour (`CardText`). It remains to correct the sentence of the rules. `Pokemon`, the phases and the strategies do not change.',
  },
  newPower: {
    question: 'And a new power?',
    answer:
      'A subclass of `Power`, like `KamikazePower`, which declares what must be picked and what then happens. Then a line in `src/model/pookemon/full/powers/catalogue.ts`, and its sentences, which the compiler asks for. The legal moves and the prompt follow from each `Selection`, and the computer tries it as it does the others.',
  },
  noSubclass: {
    question: 'Why not a subclass of Pokémon for each element?',
    answer:
      'The elements have no behaviour of their own: one function, `matchup`, is enough to say which beats which. And an affinity changes during a game, with `EtherEffect` and `LeadEffect`, whereas an object cannot change its class. The same goes for a power, which `UsurpationPower` moves from one Pokémon to another.',
  },
  powerOrEffect: {
    question: 'Why keep powers and effects apart?',
    answer:
      'A `Power` is an action of its holder. An `Effect` is what stays on the target, which may be an enemy, and it outlives the user. `KamikazePower` leaves no effect; `BerserkPower` lays a `BerserkEffect`. Only the effects are decorators.',
  },
  cheating: {
    question: 'Can the computer see my hand?',
    answer:
      "No. `Match.consult` gives it only a `PookemonSeatView`, in which the other's hand is a mere count. To look ahead it calls `PookemonSeatView.imagine`, which draws the hidden cards afresh. A test changes those cards, and checks that no strategy changes its move.",
  },
  refusals: {
    question: 'Why does an illegal move not throw an exception?',
    answer:
      'A wrong target is an ordinary part of the game. So `PookemonGame.play` returns a `PookemonRefusal` and changes nothing, and the view must have a sentence for each refusal or it does not compile. Exceptions report bugs, such as a strategy that plays an illegal move in `Match.playWith`.',
  },
  diamonds: {
    question: 'Composition or aggregation: how did you choose?',
    answer:
      'By lifetime. A `Player` creates its `Field` and each `Pile`, which go when it goes: a filled diamond. A `Pokemon` passes from deck to hand, to field, to discard pile, and belongs to none of them: a hollow diamond. The diagram is generated from the code, and cannot drift from it.',
  },
  chance: {
    question: 'How does one test a game of chance?',
    answer:
      "All chance comes from a `Random`, made from a seed: the same seed and moves give the same game. A rule's test lays out a few known Pokémon, plays a move and checks one thing. Another suite plays whole games, and checks after every move what must always hold.",
  },
  weaknesses: {
    question: 'What do you hold against your design?',
    answer:
      'A new kind of effect adds a question to `Traits`, and so changes `Effect` and `InnateTraits`. `Board` and `Player` offer the phases and powers many public methods, which only the facade `PookemonGame` guards. Last, the code that all games share is generic, and harder to read than the rules.',
  },
};
