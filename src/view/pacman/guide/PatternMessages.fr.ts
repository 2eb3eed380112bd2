import type { PatternMessages } from './PatternMessages.js';

export const french: PatternMessages = {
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
      '`Actor` coupe le pas au centre et laisse deux étapes ouvertes. `PacMan` et `Ghost` les remplissent, `CorneringPacMan` en change une, et `Blinky`, `Pinky`, `Inky` et `Clyde` ne donnent guère que leurs cibles.',
    cost: "C'est de l'héritage : la façon de tourner est fixée à la création de Pac-Man, et un déplacement se lit dans deux ou trois fichiers.",
  },
  Observer: {
    problem:
      "Regarder le plateau ne dit pas ce qui vient d'arriver : qu'un fantôme valait 800 points, ou qu'il faut un son.",
    answer:
      'Le plateau annonce des événements typés. `Soundtrack` en fait des sons, `TerminalView` des nouvelles, et `ScreenSequence` les courts arrêts de la borne.',
    cost: "Les observateurs sont appelés au milieu d'une image : ils ne font que noter. Un retour en arrière ne leur dit rien.",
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
      "Chaque partie du plateau écrit son morceau de l'instantané. `Checkpoints` en garde un toutes les deux secondes, et rejoue de là jusqu'à l'image voulue.",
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
