/** Why Pac-Man uses each of its patterns. */
const french = {
  State: {
    problem:
      "La cible d'un fantôme, sa vitesse, sa façon de tourner et son danger dépendent de son mode ; son déplacement, de l'endroit où il est. Avec des booléens, chaque méthode reposerait les mêmes questions, et l'une oublierait que des yeux ne s'effraient pas.",
    answer:
      "Chaque mode est un `GhostMode`, chaque étape de la maison un `PenStage`, chaque état du plateau une `BoardPhase`. Un état qui ignore un événement n'écrit rien : `DeadMode` n'a pas de méthode pour la super-gomme.",
    cost: 'Quatorze petites classes, et un fantôme qui doit exposer beaucoup de ses attributs à ses états.',
  },
  TemplateMethod: {
    problem:
      "Un pas rapide peut sauter le centre d'une case, où se prennent tous les virages. Écrite une fois pour Pac-Man et une fois pour les fantômes, cette règle délicate serait fausse deux fois.",
    answer:
      '`Actor` coupe le pas au centre et laisse deux étapes ouvertes. `PacMan` et `Ghost` les remplissent, `CorneringPacMan` en change une, et `Blinky`, `Pinky`, `Inky` et `Clyde` donnent leurs cibles et leur place de départ.',
    cost: "C'est de l'héritage : la façon de tourner est fixée à la création de Pac-Man, et un déplacement se lit dans deux ou trois fichiers.",
  },
  Observer: {
    problem:
      "Regarder le plateau ne dit pas ce qui vient d'arriver : qu'un fantôme valait 800 points, ou qu'il faut un son.",
    answer:
      'Le plateau annonce des événements typés. `Soundtrack` en fait des sons, `TerminalView` des nouvelles, et `ScreenSequence` les courts arrêts de la borne.',
    cost: "Les observateurs sont appelés au milieu d'une image : ils ne doivent donc pas toucher au jeu. Un retour en arrière ne leur dit rien.",
  },
  Strategy: {
    problem:
      "La simulation, la page et le terminal doivent jouer avec n'importe quel pilote, y compris celui d'un étudiant.",
    answer:
      'À chaque case, `RealTimeMatch` montre à une stratégie les issues et un plateau en lecture seule. `RandomStrategy` en tire une ; `ExpertStrategy` explore chacune avec une `CorridorSearch`.',
    cost: "Une stratégie ne garde aucun plan d'une case à l'autre : l'expert refait sa recherche à chaque fois.",
  },
  Memento: {
    problem:
      "Sauvegarder et revenir en arrière demandent tout le plateau, jusqu'à un virage à moitié coupé, sans ouvrir chaque classe.",
    answer:
      "`PacManGame` écrit tout le plateau dans un `Snapshot`. `Checkpoints` en garde un toutes les deux secondes, et rejoue de là jusqu'à l'image voulue.",
    cost: "Tout nouvel attribut doit entrer dans l'instantané. La suite de tests commune remarque un oubli.",
  },
  MVC: {
    problem: 'Un même jeu doit tourner dans une page, dans un terminal et sans aucun écran.',
    answer:
      "`PacManGame` ne connaît aucun écran. `PacManController` reçoit des actions sans vue, et `VisualController` y ajoute n'importe quelle `PacManView` : `PageView` ou `TerminalView`.",
    cost: "La durée d'une mort n'est pas une règle : le contrôleur doit donc retenir le jeu pendant qu'une vue la montre.",
  },
  DependencyInjection: {
    problem:
      "La page n'a pas de fichiers et la commande pas de canevas, mais toutes deux doivent construire le même jeu ; et les tests veulent un faux terminal.",
    answer:
      'Les classes nomment ce dont elles ont besoin. La page et la commande ont chacune un conteneur, et partagent les liaisons du modèle. Un test lie son propre `CharacterScreen`.',
    cost: "Une liaison oubliée ne se voit qu'à l'exécution, et le conteneur alourdit la page.",
  },
};

const english: typeof french = {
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
      '`Actor` cuts the step at the centre, and leaves two steps open. `PacMan` and `Ghost` fill them in, `CorneringPacMan` changes one, and `Blinky`, `Pinky`, `Inky` and `Clyde` give their targets and where they start.',
    cost: 'It is inheritance: the way of turning is fixed when Pac-Man is made, and a move is read across two or three files.',
  },
  Observer: {
    problem:
      'A look at the board does not say what has just happened: that a ghost was worth 800, or that a sound is due.',
    answer:
      'The board announces typed events. `Soundtrack` makes sounds of them, `TerminalView` news, and `ScreenSequence` the short freezes of the arcade.',
    cost: 'Observers are called in mid-frame, so they must not touch the game. A rewind tells them nothing.',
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
      '`PacManGame` writes the whole board into a `Snapshot`. `Checkpoints` keeps one every two seconds, and plays on from it to the exact frame.',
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

export const PATTERN_MESSAGES = { fr: french, en: english };
