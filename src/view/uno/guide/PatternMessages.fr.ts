import type { PatternMessages } from './PatternMessages.js';

export const french: PatternMessages = {
  Composite: {
    problem:
      "Un +2 fait piocher et sauter un tour ; un +4 fait en plus choisir la couleur. Une classe par carte répéterait ces gestes, et l'ordre compte : si le saut passe avant la pioche, c'est le mauvais joueur qui pioche.",
    answer:
      "Il n'y a qu'une classe `Card`, qui porte un `Effect`. C'est un `ElementaryEffect` ou un `CompositeEffect`, qui descend jusqu'à ses feuilles et les exécute par priorité. Un +4 contient un +2 ; une surenchère contient la carte et des pioches en plus.",
    cost: "L'ordre d'exécution ne se lit plus dans la recette de la carte, mais dans `EffectKind`.",
  },
  Factory: {
    problem:
      'Neuf variantes se combinent. Tester leurs noms un peu partout disperserait chacune dans tout le modèle.',
    answer:
      "`VariantRulesFactory` part des règles du sujet et leur superpose chaque variante, qui change une option ou l'effet d'une carte. Les phases ne voient que le produit, `Rules`.",
    cost: 'Une variante qui ajoute un moment au tour, comme jump-in, demande aussi sa phase.',
  },
  Strategy: {
    problem:
      "L'ordinateur a quatre façons de jouer, et doit en changer quand celle qu'il suit ne convient plus.",
    answer:
      'Chacune est une `PriorityStrategy`. Avant chaque carte, `AdaptiveStrategy` regarde la table, en choisit une et lui délègue le coup, en disant laquelle et pourquoi.',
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
    cost: 'Une carte ordinaire traverse trois phases qui ne demandent rien à personne.',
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
