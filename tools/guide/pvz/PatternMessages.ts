/** Why Plants vs Zombies uses each of its patterns. */
const french = {
  GameLoop: {
    problem:
      'Le jeu doit aller à la même vitesse sur tous les écrans, de ×0,3 à ×20, et tourner aussi sans écran.',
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
      'Quarante plantes et vingt-cinq zombies feraient soixante-cinq sous-classes presque identiques, et un menu ne peut pas lister des classes.',
    answer:
      "Il n'y a qu'une classe `Plant` et une classe `Zombie`. Leur espèce est un objet, `PlantType` ou `ZombieType`, fait de chiffres et de comportements, et rangé dans un `Registry`.",
    cost: "Un comportement partagé ne garde aucun état : `Zombie` porte donc des champs qui ne servent qu'à quelques espèces.",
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
      "`GameManager` a un constructeur privé, et une méthode qui crée l'instance à la première demande. Celle-ci est rangée dans le `MatchScope` de la partie, et non dans un champ statique, ce qui laisse deux parties tourner côte à côte.",
    cost: "Ce n'est pas le Singleton du livre : l'unicité vaut par partie. Et tout objet peut tout atteindre à travers lui.",
  },
  State: {
    problem:
      "On ne plante pas dans un menu, on ne change pas de terrain sous l'assaut, et le temps ne passe que pendant la défense.",
    answer:
      "`PvzGame` confie chaque pas et chaque coup à sa `GamePhase`, qui l'accepte ou le refuse, et nomme la phase suivante.",
    cost: 'Cinq petites classes là où un test suffirait au début, et des transitions réparties entre elles.',
  },
  MVC: {
    problem:
      'Les mêmes règles doivent servir à la page, au journal du terminal et à des centaines de parties simulées.',
    answer:
      '`PvzGame` ne connaît que des cases et des pas. `PvzController` change les gestes en coups, puis remet à `PageView` une `Frame` en lecture seule. La caméra et les textures sont dans la vue.',
    cost: 'Un objet ne se dessine pas lui-même : une plante a ses règles dans un fichier, et son dessin dans un autre.',
  },
  Observer: {
    problem:
      "Une bombe qui a explosé n'est plus dans le jardin : en le regardant, la vue ne saurait ni quoi montrer ni quoi faire entendre.",
    answer:
      'Le jeu annonce chaque `PvzEvent` à ses observateurs. `PageView` en tire des explosions, `Soundtrack` des sons, et `EventLog` le journal du terminal.',
    cost: "La vue a deux sources, l'état et les événements, et une explosion en cours n'est pas sauvegardée.",
  },
  Strategy: {
    problem:
      'Le sujet demande un mode de test qui joue au hasard, et il faut un bon joueur pour montrer que le jeu peut être gagné.',
    answer:
      "`RandomStrategy` et `ExpertStrategy` choisissent parmi les coups légaux, avec la même vue qu'un humain. La partie ne sait pas lequel joue.",
    cost: 'Il faut dresser la liste de tous les coups légaux, plusieurs fois par seconde.',
  },
  Memento: {
    problem:
      "Une partie sauvegardée en plein assaut doit reprendre à l'identique, sans que les fichiers connaissent l'intérieur des objets.",
    answer:
      '`PvzGame` écrit tout son état dans un `Snapshot`, minuteries et générateur aléatoire compris, et sait en repartir.',
    cost: "Chaque nouveau champ doit entrer dans l'instantané, et dans le schéma qui valide les fichiers.",
  },
  DependencyInjection: {
    problem: 'Le même modèle est assemblé pour le terminal, pour le navigateur et pour les tests.',
    answer:
      "`PvzGameFactory` reçoit ses phases et son `Almanac`, et `PvzController` sa vue et ses sauvegardes. Seuls les modules de l'application disent quelle classe se tient derrière chaque interface.",
    cost: "Une liaison oubliée ne se voit qu'au lancement, pas à la compilation.",
  },
};

const english: typeof french = {
  GameLoop: {
    problem: 'The game must run at one speed on every screen, from ×0.3 to ×20, and with no screen at all.',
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
      'Forty plants and twenty-five zombies would make sixty-five nearly identical subclasses, and a menu cannot list classes.',
    answer:
      'There is one `Plant` class and one `Zombie` class. Their kind is an object, a `PlantType` or a `ZombieType`, made of figures and behaviours, and kept in a `Registry`.',
    cost: 'A shared behaviour keeps no state, so `Zombie` has fields that only a few kinds use.',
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
      "`GameManager` has a private constructor, and a method that creates the instance when it is first asked for. It is kept in the match's `MatchScope`, and not in a static field, so two matches can run side by side.",
    cost: 'It is not the textbook Singleton: it is unique within a match. And any object can reach anything through it.',
  },
  State: {
    problem:
      'Nothing is planted in a menu, the terrain does not change under attack, and time passes only during the defence.',
    answer:
      '`PvzGame` hands each tick and each move to its `GamePhase`, which takes or refuses it, and names the next phase.',
    cost: 'Five small classes where one condition would do at first, with the transitions spread among them.',
  },
  MVC: {
    problem: "The same rules must serve the page, the terminal's log and hundreds of simulated games.",
    answer:
      '`PvzGame` knows only tiles and ticks. `PvzController` turns gestures into moves, then hands `PageView` a read-only `Frame`. The camera and the textures are in the view.',
    cost: 'An object does not draw itself: a plant has its rules in one file, and its drawing in another.',
  },
  Observer: {
    problem:
      'A bomb that has gone off is no longer in the garden: by looking at it, the view could not know what to show or sound.',
    answer:
      "The game announces each `PvzEvent` to its observers. `PageView` makes explosions of them, `Soundtrack` sounds, and `EventLog` the terminal's log.",
    cost: 'The view has two sources, the state and the events, and an explosion under way is not saved.',
  },
  Strategy: {
    problem:
      'The assignment asks for a test mode that plays at random, and it takes a good player to show that the game can be won.',
    answer:
      '`RandomStrategy` and `ExpertStrategy` choose among the legal moves, with the same view as a human. The match does not know which one plays.',
    cost: 'All the legal moves must be listed, several times a second.',
  },
  Memento: {
    problem:
      'A game saved in mid-assault must go on identically, without the files knowing the inside of the objects.',
    answer:
      '`PvzGame` writes its whole state into a `Snapshot`, timers and random generator included, and can start again from one.',
    cost: 'Each new field must go into the snapshot, and into the schema that checks the files.',
  },
  DependencyInjection: {
    problem: 'The same model is assembled for the terminal, for the browser and for the tests.',
    answer:
      "`PvzGameFactory` is handed its phases and its `Almanac`, and `PvzController` its view and its saves. Only the application's modules say which class stands behind each interface.",
    cost: 'A forgotten binding shows only at launch, not at compile time.',
  },
};

export const PATTERN_MESSAGES = { fr: french, en: english };
