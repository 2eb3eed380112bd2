/** Why Plants vs Zombies uses each of its patterns. */
const french = {
  GameLoop: {
    problem:
      'Le jeu doit aller à la même vitesse sur tous les écrans, et pouvoir accélérer sans changer de règles.',
    answer:
      "`GameManager` n'avance que par pas fixes d'un centième de seconde. `GameLoop` convertit le temps réel en un nombre entier de pas : accélérer, c'est en demander davantage.",
    cost: 'Une image peut coûter plusieurs dizaines de pas, et toute durée est arrondie au centième de seconde.',
  },
  UpdateMethod: {
    problem:
      'Des centaines de plantes, de zombies et de pois agissent en même temps, et se créent ou se détruisent les uns les autres.',
    answer:
      "Chaque `GameObject` joue un pas dans sa méthode update. `Scene` les appelle du plus ancien au plus récent ; un nouveau venu attend le pas suivant, et un objet détruit n'agit plus.",
    cost: "L'ordre des objets compte, et chacun doit retenir où il en est d'un pas à l'autre.",
  },
  TypeObject: {
    problem:
      'Chaque espèce ferait une sous-classe presque identique aux autres, et un menu ne peut pas lister des classes.',
    answer:
      'Les plantes sont des `Plant`, et les zombies des `Zombie`. Leur espèce est un objet, `PlantType` ou `ZombieType`, rangé dans un `Registry`.',
    cost: "Une espèce se désigne par son nom : une faute de frappe ne se voit qu'à l'exécution.",
  },
  Flyweight: {
    problem:
      'Un zombie compte une vingtaine de formes. En repeindre cent à chaque image est trop lent, et donner à chacun ses images gaspille la mémoire.',
    answer:
      "Une `Texture` est une image d'une animation, sans position. `TextureCache` la peint une fois et la partage ; `Renderer` apporte la place, la taille et l'opacité de chacun.",
    cost: "Tout ce qui change le dessin doit figurer dans la clé du `Sprite` : l'usure est donc montrée par paliers.",
  },
  Singleton: {
    problem:
      "Tous les objets d'une partie doivent voir la même horloge, la même pelouse et la même réserve de soleil.",
    answer:
      "`GameManager` a un constructeur protégé, et garde son instance dans un attribut statique. Le point d'entrée la demande, et chaque objet la reçoit à sa naissance.",
    cost: 'Tout objet peut tout atteindre à travers lui, et un test doit en hériter pour avoir un jardin à lui.',
  },
  State: {
    problem:
      "On ne plante pas dans le menu, on ne change pas de sachets sous l'assaut, et le temps ne passe que pendant la défense.",
    answer:
      "`Game` confie chaque pas et chaque coup à sa `GamePhase`. Elle refuse tout par défaut ; chaque phase redéfinit ce qu'elle permet, et renvoie la suivante.",
    cost: 'Quatre petites classes là où un test suffirait au début, et des transitions réparties entre elles.',
  },
  MVC: {
    problem: "Le sujet l'impose, et les règles doivent se tester sans fenêtre.",
    answer:
      '`Game` ne connaît que des cases et des pas. `GardenController` change les clics en coups, puis remet à la `GardenView` un `ReadonlyGame`. La caméra et les images sont dans la vue.',
    cost: 'Un objet ne se dessine pas lui-même : une plante a ses règles dans un fichier, et son dessin dans un autre.',
  },
  Observer: {
    problem:
      "Une bombe qui a explosé n'est plus dans le jardin : en le regardant, la vue ne saurait ni quoi montrer ni quoi raconter.",
    answer:
      '`GameManager` annonce chaque `GardenEvent` à ses observateurs. `GardenCanvas` en tire des explosions, et `Journal` des phrases.',
    cost: "La vue a deux sources, l'état et les événements, et une explosion en cours n'est pas sauvegardée.",
  },
  Strategy: {
    problem:
      "Une plante tire, produit, explose ou avale, et plusieurs espèces font la même chose avec d'autres chiffres.",
    answer:
      'Quand son heure vient, une `Plant` laisse agir le `PlantBehaviour` de son espèce : `Shooter`, `Producer`, `Bomb`, `Mine` ou `Swallower`.',
    cost: 'Un comportement est partagé, et ne garde donc aucun état : il doit tout noter dans la plante.',
  },
  Memento: {
    problem:
      "Une partie sauvegardée en plein assaut doit reprendre à l'identique, sans ouvrir les attributs privés de chaque objet.",
    answer:
      "`Game` crée un `GameMemento`, où chaque objet écrit sa part, minuteries et dés compris, et sait en repartir. `GardenController` le porte jusqu'au fichier sans le lire.",
    cost: 'Chaque nouvel attribut doit entrer dans le mémento, et dans le schéma qui valide les fichiers.',
  },
  DependencyInjection: {
    problem: "Le contrôleur doit marcher dans le navigateur, et dans un test qui n'a ni fenêtre ni horloge.",
    answer:
      "`GardenController` reçoit son `Game`, sa `GardenView`, ses `GameFiles` et son `Display`. Seul le point d'entrée dit quelle classe se tient derrière chaque interface.",
    cost: "Une liaison oubliée ne se voit qu'au lancement, pas à la compilation.",
  },
};

const english: typeof french = {
  GameLoop: {
    problem: 'The game must run at one speed on every screen, and go faster without changing its rules.',
    answer:
      '`GameManager` only ever advances by a fixed tick of a hundredth of a second. `GameLoop` turns real time into a whole number of ticks: to go faster is to ask for more of them.',
    cost: 'One frame may cost dozens of ticks, and every duration is rounded to a hundredth of a second.',
  },
  UpdateMethod: {
    problem: 'Hundreds of plants, zombies and peas act at once, and create or destroy one another.',
    answer:
      'Each `GameObject` plays one tick in its update method. `Scene` calls them oldest first; a newcomer waits for the next tick, and a destroyed object acts no more.',
    cost: 'The order of the objects matters, and each must remember where it was from one tick to the next.',
  },
  TypeObject: {
    problem:
      'Each kind would make a subclass nearly identical to the others, and a menu cannot list classes.',
    answer:
      'Plants are of the class `Plant`, and zombies of `Zombie`. Their kind is an object, a `PlantType` or a `ZombieType`, kept in a `Registry`.',
    cost: 'A kind goes by its name, so a typing mistake shows only when the program runs.',
  },
  Flyweight: {
    problem:
      'A zombie is some twenty shapes. Painting a hundred at each frame is too slow, and giving each its own pictures wastes memory.',
    answer:
      "A `Texture` is one frame of an animation, with no position. `TextureCache` paints it once and shares it; `Renderer` brings each zombie's place, size and opacity.",
    cost: 'Whatever changes the drawing must be in the key of the `Sprite`, so wear is shown in stages.',
  },
  Singleton: {
    problem: 'All the objects of a match must see the same clock, the same lawn and the same purse.',
    answer:
      '`GameManager` has a protected constructor, and keeps its instance in a static field. The entry asks for it, and each object is handed it at birth.',
    cost: 'Any object can reach anything through it, and a test must subclass it to have a garden of its own.',
  },
  State: {
    problem:
      'Nothing is planted in the menu, packets do not change under attack, and time passes only during the defence.',
    answer:
      '`Game` hands each tick and each move to its `GamePhase`. It refuses everything by default; each phase overrides what it allows, and returns the next.',
    cost: 'Four small classes where one condition would do at first, with the transitions spread among them.',
  },
  MVC: {
    problem: 'The assignment demands it, and the rules must be tested with no window.',
    answer:
      '`Game` knows only tiles and ticks. `GardenController` turns clicks into moves, then hands the `GardenView` a `ReadonlyGame`. The camera and the pictures are in the view.',
    cost: 'An object does not draw itself: a plant has its rules in one file, and its drawing in another.',
  },
  Observer: {
    problem:
      'A bomb that has gone off is no longer in the garden: by looking at it, the view could not know what to show or tell.',
    answer:
      '`GameManager` announces each `GardenEvent` to its observers. `GardenCanvas` makes explosions of them, and `Journal` sentences.',
    cost: 'The view has two sources, the state and the events, and an explosion under way is not saved.',
  },
  Strategy: {
    problem:
      'A plant shoots, produces, blows up or swallows, and several kinds do the same with other figures.',
    answer:
      'When its time is due, a `Plant` lets the `PlantBehaviour` of its kind act: `Shooter`, `Producer`, `Bomb`, `Mine` or `Swallower`.',
    cost: 'A behaviour is shared, and so keeps no state: it must note everything in the plant.',
  },
  Memento: {
    problem:
      "A game saved in mid-assault must go on identically, without opening up each object's private fields.",
    answer:
      '`Game` creates a `GameMemento`, in which each object writes its own part, timers and dice included, and can start again from one. `GardenController` carries it to the file without reading it.',
    cost: 'Each new field must go into the memento, and into the schema that checks the files.',
  },
  DependencyInjection: {
    problem: 'The controller must work in the browser, and in a test that has neither a window nor a clock.',
    answer:
      '`GardenController` is handed its `Game`, its `GardenView`, its `GameFiles` and its `Display`. Only the entry says which class stands behind each interface.',
    cost: 'A forgotten binding shows only at launch, not at compile time.',
  },
};

export const PATTERN_MESSAGES = { fr: french, en: english };
