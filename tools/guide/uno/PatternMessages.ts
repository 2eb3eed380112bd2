/** Why UNO uses each of its patterns. */
const french = {
  Composite: {
    problem:
      "Un +2 fait piocher et sauter un tour ; un +4 fait en plus choisir la couleur. Une classe par carte répéterait ces gestes, et l'ordre compte : si le saut passe avant la pioche, c'est le mauvais joueur qui pioche.",
    answer:
      "Il n'y a qu'une classe `Card`, qui porte un `Effect`. C'est un `ElementaryEffect` ou un `CompositeEffect`, qui descend jusqu'à ses feuilles et les exécute par priorité. Un +4 contient un +2 ; une surenchère contient l'effet de la carte et des pioches en plus.",
    cost: "L'ordre d'exécution ne se lit plus dans la recette de la carte, mais dans `EffectKind`.",
  },
  Factory: {
    problem:
      'Neuf variantes se combinent, à deux paires près. Tester leurs noms un peu partout disperserait chacune dans tout le modèle.',
    answer:
      "`VariantRulesFactory` part des règles du sujet et leur superpose chaque variante, qui change une option ou l'effet d'une carte. Les phases ne voient que le produit, `Rules`.",
    cost: 'Une variante qui ajoute un moment au tour, comme jump-in, demande aussi sa phase.',
  },
  Strategy: {
    problem:
      "L'ordinateur a quatre façons de jouer, et doit en changer quand celle qu'il suit ne convient plus.",
    answer:
      'Chacune est une `PriorityStrategy`. Avant chaque carte, `AdaptiveStrategy` regarde la table, en choisit une parmi trois et lui délègue le coup, en disant pourquoi. Faute de carte qui lui convienne, celle-ci en joue une au hasard, comme `AnyCardStrategy`.',
    cost: "Le choix est refait à chaque carte : c'est le prix d'une stratégie sans mémoire, qui rejoue à l'identique après une sauvegarde.",
  },
  Singleton: {
    problem:
      'Une partie a un plateau, une pioche et un talon. Avec une seconde pioche, une même carte sortirait deux fois.',
    answer:
      "`Board`, `DrawPile` et `DiscardPile` ont un constructeur privé, et une méthode qui crée l'instance à la première demande. Celle-ci est rangée dans le `MatchScope` de la partie, et non dans un champ statique.",
    cost: "Il faut disposer du `MatchScope` pour obtenir l'instance. En échange, l'annulation, les simulations et les tests peuvent mener plusieurs parties à la fois.",
  },
  State: {
    problem:
      "Entre une carte et son effet, d'autres joueurs peuvent agir : relever un UNO oublié, intercepter, contester. Qui joue et ce qui est permis changent à chaque instant.",
    answer:
      'Chaque moment est une `RoundPhase`, qui désigne son acteur, accepte ses propres coups et nomme la phase suivante. `UnoGame` ne fait que déléguer.',
    cost: 'Une carte ordinaire traverse cinq phases qui ne demandent rien à personne.',
  },
  MVC: {
    problem:
      'Les mêmes règles servent au clavier, à la rediffusion et aux simulations, sans jamais montrer une main adverse.',
    answer:
      "`UnoMoveReader` traduit les mots en coups, `UnoGame` les juge, et `UnoBoardPainter` dessine une `UnoSeatView`, qui ne mène qu'à une seule main.",
    cost: 'Un nouveau coup touche les trois couches.',
  },
  Observer: {
    problem:
      "Jusqu'à neuf adversaires jouent entre deux de vos tours, et la main d'un joueur contesté n'est montrée qu'à un seul.",
    answer:
      'Le modèle annonce chaque `UnoEvent`. Un `Journal` par joueur humain en fait le récit, derrière un `SecretFilter` qui retient les secrets des autres.',
    cost: 'En lisant le modèle, on ne voit pas qui réagit à un événement.',
  },
  Memento: {
    problem: "Une partie dure plusieurs manches, et peut s'interrompre entre un +4 et sa contestation.",
    answer:
      '`UnoGame` écrit tout dans un `Snapshot`, y compris la carte en attente et les manches terminées. `RecordedMatch` le garde sans le lire.',
    cost: "Chaque nouvelle donnée du plateau doit entrer dans l'instantané et dans le format des fichiers.",
  },
  DependencyInjection: {
    problem:
      'Une classe qui construit elle-même ses collaborateurs ne peut être ni observée ni testée à part.',
    answer:
      "`UnoGameFactory` reçoit ses phases et sa `RulesFactory`. Pour --explain, le conteneur lui donne une `TracingRulesFactory`, sans qu'elle le sache.",
    cost: "Une liaison oubliée ne se voit qu'à l'exécution.",
  },
};

const english: typeof french = {
  Composite: {
    problem:
      'A +2 makes a player draw and miss a turn; a +4 also names the colour. A class for each card would repeat those steps, and their order matters: skip before drawing, and the wrong player draws.',
    answer:
      'There is one `Card` class, which holds an `Effect`. That is an `ElementaryEffect` or a `CompositeEffect`, which goes down to its leaves and runs them by priority. A +4 contains a +2; a stack contains the effect of the card and more draws.',
    cost: "The order of execution is no longer read in a card's recipe, but in `EffectKind`.",
  },
  Factory: {
    problem:
      'Nine variants combine, but for two pairs. Testing their names here and there would scatter each of them over the whole model.',
    answer:
      "`VariantRulesFactory` starts from the assignment's rules and lays each variant over them, changing an option or a card's effect. The phases see only the product, `Rules`.",
    cost: 'A variant that adds a moment to the turn, such as jump-in, also needs its phase.',
  },
  Strategy: {
    problem:
      'The computer has four ways of playing, and must change when the one that it follows no longer suits.',
    answer:
      'Each is a `PriorityStrategy`. Before each card, `AdaptiveStrategy` looks at the table, picks one of three and hands it the move, saying why. If no card suits it, that one plays any, as `AnyCardStrategy` does.',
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
    cost: 'An ordinary card goes through five phases that ask nothing of anyone.',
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

export const PATTERN_MESSAGES = { fr: french, en: english };
