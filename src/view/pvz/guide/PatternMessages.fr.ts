import type { PatternMessages } from './PatternMessages.js';

export const french: PatternMessages = {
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
