/** Why UNO uses each of its patterns. */
const french = {
  Composite: {
    problem:
      "Un +2 fait piocher et sauter un tour ; un +4 fait en plus choisir la couleur. Une classe par carte répéterait ces gestes, et l'ordre compte : si le saut passe avant la pioche, c'est le mauvais joueur qui pioche.",
    answer:
      "Il n'y a qu'une classe `Card`, qui porte un `Effect`. C'est un effet élémentaire, ou un `CompositeEffect`, qui transmet chaque appel à ses enfants, par priorité. `EffectPhase` applique toute carte de la même façon.",
    cost: "L'ordre d'exécution ne se lit plus dans la recette de la carte, mais dans `Priority`.",
  },
  Factory: {
    problem:
      "Le mode choisi change le score à atteindre, et le nombre de joueurs change l'effet de l'Inversion. Les tester un peu partout disperserait ces règles dans tout le modèle.",
    answer:
      "`ClassicRulesFactory` en tient compte une fois, en fabriquant les `Rules` et leurs cartes. Les phases ne voient que ce produit, et `GameController` que l'interface `RulesFactory`.",
    cost: 'Une variante qui ajoute un moment au tour demande aussi sa phase.',
  },
  Strategy: {
    problem:
      "L'ordinateur a quatre façons de jouer, et doit en changer quand celle qu'il suit ne convient plus.",
    answer:
      'Chacune est une `CardStrategy`, qui dit ses cartes favorites. Avant chaque carte, `ComputerPlayer` demande au `Tactician` celle qui convient à la table, puis tire une carte parmi ses favorites.',
    cost: "Le choix est refait à chaque carte : l'ordinateur n'a pas de plan.",
  },
  Singleton: {
    problem:
      'Une partie a un plateau, une pioche et un talon. Avec une seconde pioche, une même carte sortirait deux fois.',
    answer:
      '`Board`, `DrawPile` et `DiscardPile` gardent leur instance dans un champ statique, et `Board.getInstance` la crée à la première demande. Leur constructeur est protégé : le reste du programme ne peut pas en bâtir une autre.',
    cost: 'Le plateau naît vide, et attend `Board.setUp`. Un test qui veut sa propre table doit passer par des sous-classes.',
  },
  State: {
    problem:
      "Entre une carte et son effet, d'autres joueurs peuvent agir : relever un UNO oublié, contester un +4. Qui joue et ce qu'on lui demande changent à chaque instant.",
    answer:
      'Chaque moment est une `RoundPhase`, qui désigne son acteur, lui pose sa question et renvoie la phase suivante. `Game` ne fait que déléguer.',
    cost: 'Une carte ordinaire traverse quatre phases qui ne demandent rien à personne.',
  },
  MVC: {
    problem: 'Les règles doivent se tester sans clavier ni écran, et ne jamais montrer une main adverse.',
    answer:
      "Le modèle pose ses questions à un `Player`. `HumanPlayer`, un contrôleur, les fait afficher par `TextView` et lit la réponse. La vue ne reçoit qu'un `Viewpoint`, qui ne mène qu'à une seule main.",
    cost: 'Une nouvelle question touche les trois couches.',
  },
  Observer: {
    problem:
      "Jusqu'à neuf adversaires jouent entre deux de vos tours : il faut tout raconter, sans que les règles affichent quoi que ce soit.",
    answer: '`Board` annonce chaque `BoardEvent` à ses observateurs, et `TextNarrator` en fait une phrase.',
    cost: 'En lisant le modèle, on ne voit pas qui réagit à un événement.',
  },
  DependencyInjection: {
    problem:
      'Une classe qui construit elle-même ses collaborateurs, ou qui va chercher un Singleton, ne se teste pas à part.',
    answer:
      "`GameController` reçoit ses services, et `Game` son plateau : seul le point d'entrée appelle `Board.getInstance`. Un test donne au conteneur une autre console et un autre plateau.",
    cost: "Une liaison oubliée ne se voit qu'à l'exécution.",
  },
  Memento: {
    problem: "Une partie dure plusieurs manches, et peut s'interrompre entre un +4 et sa contestation.",
    answer:
      '`UnoGame` écrit tout dans un `Snapshot`, y compris la carte en attente et les manches terminées. `RecordedMatch` le garde sans le lire.',
    cost: "Chaque nouvelle donnée du plateau doit entrer dans l'instantané et dans le format des fichiers.",
  },
};

const english: typeof french = {
  Composite: {
    problem:
      'A +2 makes a player draw and miss a turn; a +4 also names the colour. A class for each card would repeat these, and their order matters: if the skip comes before the draw, the wrong player draws.',
    answer:
      'There is one class `Card`, which holds an `Effect`. That is an elementary effect, or a `CompositeEffect`, which passes each call on to its children, by priority. `EffectPhase` applies every card in the same way.',
    cost: "The order in which effects run is read in `Priority`, and no longer in the card's recipe.",
  },
  Factory: {
    problem:
      'The mode changes the score to reach, and the number of players changes what a Reverse does. Testing them here and there would scatter these rules over the model.',
    answer:
      '`ClassicRulesFactory` takes them into account once, as it makes the `Rules` and their cards. The phases see only that product, and `GameController` only the interface `RulesFactory`.',
    cost: 'A variant that adds a moment to the turn needs its phase too.',
  },
  Strategy: {
    problem:
      'The computer has four ways to play, and must change when the one that it follows no longer suits.',
    answer:
      'Each is a `CardStrategy`, which names its favourite cards. Before each card, `ComputerPlayer` asks the `Tactician` which one suits the table, then draws a card among its favourites.',
    cost: 'The choice is made afresh for each card: the computer has no plan.',
  },
  Singleton: {
    problem:
      'A game has one board, one draw pile and one discard pile. With a second draw pile, a card would come out twice.',
    answer:
      '`Board`, `DrawPile` and `DiscardPile` keep their instance in a static field, and `Board.getInstance` makes it when it is first asked for. Their constructors are protected: the rest of the program cannot build another.',
    cost: 'The board starts empty, and waits for `Board.setUp`. A test that wants its own table must go through subclasses.',
  },
  State: {
    problem:
      'Between a card and its effect, other players may act: catch a forgotten call, or challenge a +4. Who acts and what they are asked change all the time.',
    answer:
      'Each moment is a `RoundPhase`, which names its actor, asks its question and returns the next phase. `Game` only delegates.',
    cost: 'An ordinary card goes through four phases that ask nobody anything.',
  },
  MVC: {
    problem: "The rules must be testable with no keyboard or screen, and must never show an opponent's hand.",
    answer:
      'The model puts its questions to a `Player`. `HumanPlayer`, a controller, has `TextView` show them and reads the answer. The view gets only a `Viewpoint`, which leads to one hand.',
    cost: 'A new question touches all three layers.',
  },
  Observer: {
    problem:
      'Up to nine opponents play between two of your turns: all of it must be told, and the rules may print nothing.',
    answer:
      '`Board` announces each `BoardEvent` to its observers, and `TextNarrator` makes a sentence of it.',
    cost: 'Reading the model does not show who reacts to an event.',
  },
  DependencyInjection: {
    problem: 'A class that builds its own collaborators, or fetches a Singleton, cannot be tested apart.',
    answer:
      '`GameController` is handed its services, and `Game` its board: only the entry calls `Board.getInstance`. A test gives the container another console and another board.',
    cost: 'A forgotten binding shows only at run time.',
  },
  Memento: {
    problem: 'A game lasts several rounds, and may stop between a +4 and its challenge.',
    answer:
      '`UnoGame` writes everything into a `Snapshot`, the card held aside and the finished rounds included. `RecordedMatch` keeps it without reading it.',
    cost: "Each new fact of the board must enter the snapshot and the files' format.",
  },
};

export const PATTERN_MESSAGES = { fr: french, en: english };
