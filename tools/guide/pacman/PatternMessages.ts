/** Why Pac-Man uses each of its patterns. */
const french = {
  State: {
    problem:
      "La cible d'un fantôme, sa vitesse, sa façon de tourner et son danger dépendent de son mode ; son déplacement, de l'endroit où il est. Avec des booléens, chaque méthode reposerait les mêmes questions, et l'une oublierait que des yeux ne s'effraient pas.",
    answer:
      "Chaque mode est un `GhostMode`, et chaque étape de la maison un `PenStage`. Un état qui ignore un événement n'écrit rien : `DeadMode` n'a pas de méthode pour la super-gomme.",
    cost: 'Neuf petits états, et un fantôme qui doit leur offrir beaucoup de méthodes publiques.',
  },
  TemplateMethod: {
    problem:
      "Un pas rapide peut sauter le centre d'une case, où se prennent tous les virages. Écrite pour chaque sorte d'acteur, cette règle délicate serait fausse plusieurs fois.",
    answer:
      "`AbstractActor` coupe le pas au centre et laisse deux étapes ouvertes, que `PacMan` remplit. De même, `AbstractBoard` fixe le déroulement d'une image, et chaque plateau dit quelles parties y agissent.",
    cost: "C'est de l'héritage : un déplacement se lit dans deux fichiers au moins.",
  },
  Observer: {
    problem:
      'Manger une gomme a des suites, et chaque étape du sujet en ajoute : le score, puis la frayeur, la sortie des fantômes, le fruit.',
    answer:
      "`Dots` annonce chaque gomme sans savoir qui écoute. `Score` est son premier observateur ; les suivants s'ajoutent sans qu'il change.",
    cost: "Pour savoir tout ce qu'une gomme déclenche, il faut chercher qui s'est abonné, dans les constructeurs des plateaux.",
  },
  Strategy: {
    problem:
      'Tous les fantômes se déplacent de la même façon, et seule leur cible change. Avec une sous-classe par fantôme, enrichir leur déplacement obligerait à toutes les refaire.',
    answer:
      'Un `ChasingGhost` demande sa cible à une `Personality`, comme `Blinky`. Un nouveau fantôme est une nouvelle personnalité.',
    cost: "Un fantôme est fait de deux objets, et `Blinky` n'est pas un `Ghost`.",
  },
  Memento: {
    problem:
      "Sauvegarder et revenir en arrière demandent tout le plateau, jusqu'à un virage à moitié coupé, sans ouvrir chaque classe.",
    answer:
      "`PacManGame` écrit tout le plateau dans un `Snapshot`. `Checkpoints` en garde un toutes les deux secondes, et rejoue de là jusqu'à l'image voulue.",
    cost: "Tout nouvel attribut doit entrer dans l'instantané. La suite de tests commune remarque un oubli.",
  },
  MVC: {
    problem: 'Le même jeu doit tourner dans une fenêtre et, pour les tests, sans aucun écran.',
    answer:
      'Un `Board` ne connaît aucun écran. `SimpleController` reçoit des actions sans vue, et `VisualController` y ajoute une `PacManView`, que réalise `CanvasView`.',
    cost: 'Une touche traverse trois objets avant de changer quoi que ce soit.',
  },
  GameLoop: {
    problem:
      'Les vitesses sont en pixels par image, à 60 images par seconde, mais chaque écran a sa propre cadence.',
    answer: '`GameLoop` convertit le temps écoulé en images entières du jeu, et reporte le reste.',
    cost: 'Un écran plus rapide ne montre pas un mouvement plus fluide.',
  },
  DependencyInjection: {
    problem: 'Chaque étape a son plateau et ses dessins, et un test ne veut ni fenêtre ni horloge.',
    answer:
      '`VisualController` reçoit une `BoardFactory`, une `PacManView` et un `Display`. Inversify les lui donne au lancement ; un test lui passe les siens.',
    cost: "Une liaison oubliée ne se voit qu'à l'exécution, et le conteneur alourdit la page.",
  },
};

const english: typeof french = {
  State: {
    problem:
      "A ghost's target, speed, way of turning and danger all depend on its mode, and its movement on where it is. With flags, every method would ask the same questions again, and one would forget that eyes cannot be frightened.",
    answer:
      'Each mode is a `GhostMode`, and each stage of the house a `PenStage`. A state that ignores an event writes nothing: `DeadMode` has no method for an energizer.',
    cost: 'Nine small states, and a ghost must let its states see much of itself.',
  },
  TemplateMethod: {
    problem:
      'A fast step can jump over the centre of a tile, where every turn is made. Written for each kind of actor, that delicate rule would go wrong several times.',
    answer:
      '`AbstractActor` cuts the step at the centre and leaves two steps open, which `PacMan` fills in. Likewise `AbstractBoard` fixes the course of a frame, and each board says which parts act in it.',
    cost: 'It is inheritance: a move is read across two files at least.',
  },
  Observer: {
    problem:
      "Eating a dot has consequences, and each step of the assignment adds some: the score, then fright, the ghosts' release, the fruit.",
    answer:
      '`Dots` announces each dot without knowing who listens. `Score` is its first observer; the next ones are added without changing it.',
    cost: "To know all that a dot sets off, one must look for who has subscribed, in the boards' constructors.",
  },
  Strategy: {
    problem:
      'All ghosts move in the same way, and only their targets differ. With a subclass for each, a richer movement would mean remaking them all.',
    answer:
      'A `ChasingGhost` asks a `Personality`, such as `Blinky`, for its target. A new ghost is a new personality.',
    cost: 'A ghost is made of two objects, and `Blinky` is no `Ghost`.',
  },
  Memento: {
    problem:
      'Saving and rewinding need the whole board, down to a corner half cut, without opening up every class.',
    answer:
      '`PacManGame` writes the whole board into a `Snapshot`. `Checkpoints` keeps one every two seconds, and plays on from it to the exact frame.',
    cost: 'A new field must be added to its snapshot. The shared contract suite notices when one is forgotten.',
  },
  MVC: {
    problem: 'One game must run in a window and, for the tests, with no screen at all.',
    answer:
      'A `Board` knows no screen. `SimpleController` takes actions with no view, and `VisualController` adds a `PacManView`, which `CanvasView` implements.',
    cost: 'A key goes through three objects before it changes anything.',
  },
  GameLoop: {
    problem: 'Speeds are in pixels a frame, at 60 frames a second, but each screen has its own rate.',
    answer:
      '`GameLoop` turns the time that has passed into whole frames of the game, and carries the rest over.',
    cost: 'A faster screen shows no smoother movement.',
  },
  DependencyInjection: {
    problem: 'Each step has its own board and painters, and a test wants neither a window nor a clock.',
    answer:
      '`VisualController` is handed a `BoardFactory`, a `PacManView` and a `Display`. Inversify supplies them at launch; a test passes its own.',
    cost: 'A missing binding shows only when the program runs, and the container makes the page heavier.',
  },
};

export const PATTERN_MESSAGES = { fr: french, en: english };
