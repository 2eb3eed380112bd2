import type { PatternMessages } from './PatternMessages.js';

export const french: PatternMessages = {
  MVC: {
    problem:
      "Des règles qui affichent ou qui lisent le clavier ne se testent qu'à la main, et il faut les réécrire pour changer d'écran.",
    answer:
      "`Game` joue un coup ou le refuse, sans un mot. `MoveController` fait d'une saisie un coup. `TextView` affiche un `Viewpoint`, qui n'a de méthode ni pour jouer ni pour voir la main adverse.",
    cost: 'Un nouveau coup touche trois couches : sa règle, sa lecture et sa phrase. Un refus voyage comme une donnée, `Refusal`, que la vue doit traduire.',
  },
  State: {
    problem:
      "Ce qui est permis dépend du moment : on n'attaque pas avant d'avoir rempli son terrain. Avec des drapeaux, chaque méthode referait les mêmes tests.",
    answer:
      "`TurnPhase` refuse tout, et chaque phase redéfinit les coups qu'elle accepte. `Game` passe le coup à la phase courante, qui rend la suivante. Les successeurs sont dans le type de retour : le compilateur les vérifie.",
    cost: "Le tour est réparti en plusieurs fichiers. Pour le voir d'un coup d'œil, il faut le diagramme d'états, qui est généré à partir de ces types.",
  },
  Observer: {
    problem:
      "L'écran doit raconter chaque action de l'ordinateur, et l'état final ne dit pas qui a frappé qui. Or le modèle ne doit connaître aucune vue.",
    answer:
      "`Board` est un `Observable` : il annonce chaque `BoardEvent` à ses abonnés, dont il ne connaît que l'interface `Observer`. `TextNarrator` en fait des phrases.",
    cost: "En lisant le modèle, on ne voit plus qui réagit. Aucune règle ne passe donc par un observateur : une partie que personne n'écoute se joue de même.",
  },
  Factory: {
    problem:
      "Les Pokémon sont tirés au hasard, et deux d'entre eux ne portent jamais le même nom. Un constructeur, qui n'en voit qu'un, ne peut pas le promettre.",
    answer:
      'Une `PokemonFactory` fabrique tous les Pokémon de la partie à la fois. `RandomPokemonFactory` tire les noms sans remise, et `Pokemon` ignore tout du hasard.',
    cost: 'Une interface de plus, et une commande groupée : on ne peut pas demander un Pokémon supplémentaire en cours de partie sans perdre la garantie.',
  },
  Strategy: {
    problem:
      "Le sujet fixe la conduite de l'ordinateur. Écrite dans les règles, elle ne pourrait plus changer sans elles.",
    answer:
      "`GameController` fait jouer une `PlayerStrategy` sans savoir laquelle. `ClassicStrategy` suit le sujet, à raison d'une méthode par priorité. `RandomStrategy` joue pour le joueur qui tape une ligne vide.",
    cost: "Une stratégie ne sait que ce que ses trois méthodes reçoivent. Pour qu'elle choisisse sa carte d'après le terrain adverse, il faudrait élargir l'interface.",
  },
  DependencyInjection: {
    problem:
      'Une classe qui crée sa stratégie ou son écran est liée à eux. On ne peut plus la tester sans console, ni avec une donne connue.',
    answer:
      '`GameController` reçoit ses collaborateurs par son constructeur : la vue, le clavier et la stratégie, par leur interface. Inversify les construit, et un test remplace le clavier sans changer une ligne du jeu.',
    cost: "Une liaison oubliée ne se voit qu'à l'exécution. Et pour savoir quelle classe se tient derrière une interface, il faut ouvrir `src/app/pookemon/steps/gameModule.ts`.",
  },
  Decorator: {
    problem:
      'Un Pokémon peut être à la fois berserk, empoisonné et protégé, et un même effet se cumule. Il faudrait une sous-classe par combinaison, ou un test par effet dans chaque règle.',
    answer:
      "Les règles interrogent des `Traits`. Chaque `Effect` enveloppe les précédents et corrige une seule réponse : `ResistanceEffect` ajoute 10 à l'armure. `Fighter.damageAgainst` garde l'unique formule, donc l'ordre des bonus n'y change rien. Seul l'élément dépend de l'ordre : le dernier changement l'emporte.",
    cost: "`Effect` relaie toutes les méthodes. Et quand un effet prend fin, il faut le décrocher de la chaîne, comme d'une liste chaînée.",
  },
  Memento: {
    problem:
      "Sauver, annuler et revoir demandent tout l'état de la partie, cartes cachées et hasard compris. Des accesseurs l'ouvriraient à tout le monde.",
    answer:
      "Hors des cinq étapes, `PookemonGame` s'écrit dans un `Snapshot`, et sait y revenir. `RecordedMatch` garde le premier sans le lire : pour annuler, il le restaure et rejoue moins de coups. Aucun coup n'a besoin de son inverse.",
    cost: "Chaque nouvel attribut doit entrer dans l'instantané. Et comme les règles ignorent la sauvegarde, `Table` écrit dans quelques-uns de leurs attributs privés.",
  },
};
