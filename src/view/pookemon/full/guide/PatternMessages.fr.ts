import type { PatternMessages } from './PatternMessages.js';

export const french: PatternMessages = {
  MVC: {
    problem:
      'Les mêmes règles servent à jouer, à revoir une partie et à en simuler des milliers. Si elles affichaient ou lisaient le clavier, il faudrait les réécrire à chaque fois.',
    answer:
      "`PookemonGame` joue un coup ou le refuse, sans un mot. `PromptController` fait d'une saisie un coup. `GameScreen` dessine une `PookemonSeatView`, qui ne permet ni de jouer ni de voir la main adverse.",
    cost: 'Un nouveau coup touche trois couches : sa règle, sa lecture et sa phrase. Un refus voyage comme une donnée, que la vue doit traduire.',
  },
  State: {
    problem:
      "Ce qui est permis dépend du moment : on n'attaque pas avant d'avoir rempli son terrain. Avec des drapeaux, chaque méthode referait les mêmes tests.",
    answer:
      'Chaque phase est une `TurnPhase`, qui accepte ses propres coups et nomme la suivante. `PookemonGame` passe tout à la phase courante. Les successeurs sont dans le type de retour : le compilateur les vérifie.',
    cost: "Le tour est réparti en plusieurs fichiers. Pour le voir d'un coup d'œil, il faut le diagramme d'états, qui est généré à partir de ces types.",
  },
  Observer: {
    problem:
      "L'écran doit raconter chaque action de l'ordinateur, et l'état final ne dit pas qui a frappé qui. Or le modèle ne doit connaître aucune vue.",
    answer:
      "`Board` et `Player` annoncent chaque `PookemonEvent` à un `Subject`. Le `Journal` s'y abonne et en fait des phrases. Entre les deux, `SecretFilter` retient ce qu'un joueur ne doit pas savoir.",
    cost: "En lisant le modèle, on ne voit plus qui réagit. Aucune règle ne passe donc par un observateur : une partie que personne n'écoute se joue de même.",
  },
  Factory: {
    problem:
      "Les Pokémon sont tirés au hasard, et deux d'entre eux ne portent jamais le même nom. Un constructeur, qui n'en voit qu'un, ne peut pas le promettre.",
    answer:
      "`Dealer` commande à une `PokemonFactory` tous les Pokémon de la partie à la fois. `RandomPokemonFactory` tire les noms sans remise, et complète ce qu'un scénario laisse en blanc.",
    cost: 'Une interface de plus, et une commande groupée : on ne peut pas demander un Pokémon supplémentaire en cours de partie sans perdre la garantie.',
  },
  Strategy: {
    problem:
      "Le sujet fixe la conduite de l'ordinateur. On veut aussi un adversaire plus fort, des conseils et des comparaisons, sans toucher aux règles.",
    answer:
      "`Match` consulte n'importe quelle `GameStrategy` de la même façon : une vue, les coups légaux, du hasard. `ClassicStrategy` rend un coup et sa raison. Elle ne reçoit jamais la partie, et ne peut pas tricher.",
    cost: "Une stratégie ne garde rien d'un coup à l'autre, pour qu'une partie reprise reste la même. Celle qui prévoit doit donc refaire son calcul à chaque coup.",
  },
  Decorator: {
    problem:
      'Un Pokémon peut être à la fois berserk, empoisonné et protégé, et un même effet se cumule. Il faudrait une sous-classe par combinaison, ou un test par effet dans chaque règle.',
    answer:
      "Les règles interrogent des `Traits`. Chaque `Effect` enveloppe les précédents et corrige une seule réponse : `ResistanceEffect` ajoute 10 à l'armure. `Pokemon.damageAgainst` garde l'unique formule, donc l'ordre des effets n'y change rien.",
    cost: "`Effect` relaie toutes les méthodes. Et l'on ne retire pas un maillon du milieu : quand un effet prend fin, le Pokémon reconstruit sa chaîne.",
  },
  Memento: {
    problem:
      "Sauver, annuler et revoir demandent tout l'état de la partie, cartes cachées et hasard compris. Des accesseurs l'ouvriraient à tout le monde.",
    answer:
      "`PookemonGame` s'écrit dans un `Snapshot`, et sait y revenir. `RecordedMatch` garde le premier sans le lire : pour annuler, il le restaure et rejoue moins de coups. Aucun coup n'a besoin de son inverse.",
    cost: "Chaque nouvel attribut doit entrer dans l'instantané. Celui-ci est une simple donnée, pour s'écrire en JSON : seul le typage interdit au gardien de le lire.",
  },
  DependencyInjection: {
    problem:
      "Une classe qui crée sa fabrique ou son terminal est liée à eux. On ne peut plus la tester avec une donne connue, ni observer ce qu'elle fait.",
    answer:
      'Chaque service demande des interfaces dans son constructeur. `GameLoader` charge dans Inversify le module qui choisit les classes. `--explain` enveloppe ainsi les vraies de traceurs, sans changer une ligne du jeu.',
    cost: "Une liaison oubliée ne se voit qu'à l'exécution. Et pour savoir quelle classe se cache derrière une interface, il faut ouvrir `src/app/pookemon/full/pookemonParts.ts`.",
  },
};
