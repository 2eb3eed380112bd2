import type { GuideMessages } from './GuideMessages.js';

export const french: GuideMessages = {
  patterns: {
    State: {
      problem:
        "La cible d'un fantôme, sa vitesse, sa façon de tourner et son danger dépendent de son mode ; son déplacement, de l'endroit où il est. Avec des booléens, chaque méthode reposerait les mêmes questions, et l'une oublierait que des yeux ne s'effraient pas.",
      answer:
        "Chaque mode est un `GhostMode`, chaque étape de la maison un `PenStage`, chaque état du plateau une `BoardPhase`. Un état qui ignore un événement n'écrit rien : `DeadMode` n'a pas de méthode pour la super-gomme.",
      cost: 'Quatorze petites classes, et un fantôme qui doit beaucoup se montrer à ses états.',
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
        'Le plateau annonce des événements typés. `Soundtrack` en fait des sons, `TerminalView` des nouvelles, et `Director` les courts arrêts de la borne.',
      cost: "Les observateurs sont appelés au milieu d'une image : ils ne font que noter. Un retour en arrière ne leur dit rien.",
    },
    Strategy: {
      problem:
        "La simulation, la page et le terminal doivent jouer avec n'importe quel pilote, y compris celui d'un étudiant.",
      answer:
        'À chaque case, `RealTimeMatch` montre à une stratégie les issues et un plateau en lecture seule. `RandomStrategy` en tire une ; `ExpertStrategy` envoie un `Scout` dans chacune.',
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
        "`PacmanGame` ne connaît aucun écran. `PacmanController` reçoit des actions sans vue, et `VisualController` y ajoute n'importe quelle `PacManView` : `PageView` ou `TerminalView`.",
      cost: "La durée d'une mort n'est pas une règle : le contrôleur doit donc retenir le jeu pendant qu'une vue la montre.",
    },
    DependencyInjection: {
      problem:
        "La page n'a pas de fichiers et la commande pas de canevas, mais toutes deux doivent construire le même jeu ; et les tests veulent un faux terminal.",
      answer:
        'Les classes nomment ce dont elles ont besoin. La page et la commande ont chacune un conteneur, et partagent les liaisons du modèle. Un test lie son propre `CharacterScreen`.',
      cost: "Une liaison oubliée ne se voit qu'à l'exécution, et le conteneur alourdit la page.",
    },
  },
  questions: {
    twoMachines: {
      question: 'Pourquoi un fantôme a-t-il deux machines à états ?',
      answer:
        "Son mode et sa place varient séparément : il peut être bleu en attendant, ou mort en sortant. Une seule machine demanderait jusqu'à vingt états, là où `GhostMode` en a cinq et `PenStage` quatre.",
    },
    speed: {
      question: 'Pourquoi le jeu ne va-t-il pas plus vite sur un écran à 144 Hz ?',
      answer:
        "Le modèle ne connaît que des pas de temps fixes. `GameLoop` convertit le temps écoulé en pas entiers, et reporte le reste à l'image suivante.",
    },
    integers: {
      question: 'Pourquoi garder les positions en centièmes de pixel ?',
      answer:
        'Toutes les vitesses sont des nombres entiers de centièmes. Avec des entiers, `Actor` teste « exactement au centre » par une égalité, et une rediffusion est la même sur toute machine.',
    },
    board: {
      question: "Qu'est devenue la longue interface Board du sujet ?",
      answer:
        "`Board` garde l'ordre d'une image. Les chiffres sont allés dans `Level`, les compteurs dans `GhostHouse`, les horloges dans `Timetable` et `Fright`, les points dans `Scoreboard`.",
    },
    joystick: {
      question: 'Les règles oublient un virage manqué. Pourquoi maintenir une touche fonctionne-t-il ?',
      answer:
        '`Joystick`, dans le contrôleur, redemande tant que la touche est enfoncée. La règle est intacte, et la sauvegarde contient chaque demande.',
    },
  },
};
