/** What a jury asks, in the order in which the site lists it. */
const french = {
  stateOrStrategy: {
    question: 'State et Strategy ont le même diagramme. Où est la différence ?',
    answer:
      "Dans celui qui choisit. Une phase désigne elle-même la suivante, plusieurs fois par tour : voyez `PlacementPhase.advance`. Une stratégie est choisie du dehors, dans le module d'Inversify, et ignore qu'il en existe d'autres. La phase dit ce qui est permis ; la stratégie choisit parmi ce qui est permis.",
  },
  whoCallsWhom: {
    question: "Dans votre MVC, qui a le droit d'appeler qui ?",
    answer:
      "Le contrôleur appelle le modèle et la vue. La vue lit le modèle par un `Viewpoint`, qui n'a aucune méthode pour jouer. Le modèle n'importe ni l'un ni l'autre : il notifie un `Observer`, sans savoir que c'est une vue.",
  },
  singleton: {
    question: "Pourquoi n'y a-t-il pas de Singleton statique ?",
    answer:
      "Parce que chaque test crée sa propre partie, avec ses propres cartes : un `Board` statique les mélangerait. Dans le programme, il n'y a bien qu'un `Game`, mais c'est le conteneur d'Inversify qui y veille, et un test peut remplacer ce qu'il veut.",
  },
  newElement: {
    question: 'Comment ajouteriez-vous un élément, la Glace par exemple ?',
    answer:
      "J'ajoute une constante à `Element`, et je la place dans `Element.CYCLE` : elle bat celui qui la suit. Puis je lui donne son nom français dans `PokemonText`. La fabrique et l'affichage lisent ce cycle, et `Pokemon` ne change pas.",
  },
  newPower: {
    question: 'Et un nouveau pouvoir ?',
    answer:
      "Une sous-classe de `Power`, comme `KamikazePower`, qui déclare ses questions et ce qui arrive ensuite. Puis une ligne dans `src/model/pookemon/powers/first/firstPowers.ts`, et ses phrases, que le compilateur réclame. La saisie et les choix de l'ordinateur découlent de chaque `Question`.",
  },
  noSubclass: {
    question: 'Pourquoi pas une sous-classe de Pokémon par élément ?',
    answer:
      "Un Pokémon a un élément, il n'en est pas un. Tous attaquent de la même façon : seul le bonus change, et `Element.bonusAgainst` le donne. Quatre sous-classes répéteraient ce calcul, et la fabrique devrait toutes les connaître.",
  },
  powerOrEffect: {
    question: 'Pourquoi séparer pouvoirs et effets ?',
    answer:
      'Un `Power` est une action de celui qui le détient. Un `Effect` est ce qui en reste sur la cible, qui peut être un ennemi. `KamikazePower` ne laisse aucun effet ; `BerserkPower` pose un `BerserkEffect`. Seuls les effets sont des décorateurs.',
  },
  cheating: {
    question: "L'ordinateur peut-il voir ma main ?",
    answer:
      "Non. Une `PlayerStrategy` ne reçoit ni le plateau ni la partie : seulement sa propre main, ses attaquants, puis leurs cibles. Et c'est la phase qui joue sa réponse, après les mêmes vérifications que pour un coup tapé : voyez `AttackPhase.playWith`.",
  },
  refusals: {
    question: 'Que se passe-t-il quand un coup est illégal ?',
    answer:
      "La phase lève `IllegalMove` avant de rien modifier. L'exception porte un `Refusal`, et aucune phrase. `MoveController.obey` l'attrape, et la vue doit avoir une phrase pour chaque refus, sinon elle ne compile pas.",
  },
  diamonds: {
    question: 'Composition ou agrégation : comment avez-vous choisi ?',
    answer:
      "Par la durée de vie. Un `Player` crée son `Field` et ses trois `Pile`, qui disparaissent avec lui : losange plein. Un `Pokemon` passe de la pioche à la main, au terrain, puis à la défausse, et n'appartient à aucun d'eux : losange creux.",
  },
  chance: {
    question: 'Comment teste-t-on un jeu de hasard ?',
    answer:
      "Tout le hasard d'une partie vient d'un objet `Chance`, né d'une graine : la même graine et les mêmes coups redonnent la même partie. Le test d'une règle s'en passe : il crée quelques Pokémon connus, les fait agir et vérifie une chose.",
  },
  weaknesses: {
    question: 'Que reprochez-vous à votre conception ?',
    answer:
      "`Board` et `Player` offrent aux phases bien des méthodes publiques, qui ne vérifient pas à qui est le tour : seule la façade `Game` les protège. Et la dépendance est circulaire entre `Phases`, qui tient les phases, et chacune d'elles, qui y trouve la suivante.",
  },
};

const english: typeof french = {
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
      'I add a constant to `Element`, and put it in `Element.CYCLE`: it beats the one that follows it. Then I give it its French name in `PokemonText`. The factory and the screen read that cycle, and `Pokemon` does not change.',
  },
  newPower: {
    question: 'And a new power?',
    answer:
      "A subclass of `Power`, like `KamikazePower`, which declares its questions and what then happens. Then a line in `src/model/pookemon/powers/first/firstPowers.ts`, and its words, which the compiler asks for. The prompt and the computer's picks follow from each `Question`.",
  },
  noSubclass: {
    question: 'Why not a subclass of Pokémon for each element?',
    answer:
      'A Pokémon has an element, and is not one. They all attack in the same way: only the bonus differs, and `Element.bonusAgainst` gives it. Four subclasses would repeat that sum, and the factory would have to know them all.',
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
      "All the chance of a game comes from one `Chance`, born of a seed: the same seed and moves give the same game. A rule's test needs none: it makes a few known Pokémon, has them act and checks one thing.",
  },
  weaknesses: {
    question: 'What do you hold against your design?',
    answer:
      '`Board` and `Player` offer the phases many public methods, which do not check whose turn it is: only the façade `Game` protects them. And the dependency is circular between `Phases`, which holds the phases, and each of them, which finds its successor there.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
