/** Why POOkemon uses each of its patterns. */
const french = {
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
      "Hors des cinq étapes, `PookemonGame` s'écrit dans un `Snapshot`, et sait y revenir. `RecordedMatch` en garde un du début, sans le lire : pour annuler, il le restaure et rejoue moins de coups. Aucun coup n'a besoin de son inverse.",
    cost: "Chaque nouvel attribut doit entrer dans l'instantané. Et comme les règles ignorent la sauvegarde, `Table` écrit dans quelques-uns de leurs attributs privés.",
  },
};

const english: typeof french = {
  MVC: {
    problem:
      'Rules that print, or read the keyboard, can only be tested by hand, and must be written again for another screen.',
    answer:
      '`Game` plays a move or refuses it, without a word. `MoveController` turns a typed line into a move. `TextView` shows a `Viewpoint`, which has no method to play or to see the other hand.',
    cost: 'A new move touches three layers: its rule, its reading and its sentence. A refusal travels as data, a `Refusal`, which the view must put into words.',
  },
  State: {
    problem:
      'What is allowed depends on the moment: nobody attacks before their field is filled. With flags, every method would make the same tests.',
    answer:
      '`TurnPhase` refuses everything, and each phase overrides the moves that it accepts. `Game` hands the move to the current phase, which returns the next. The successors are in the return type, so the compiler checks them.',
    cost: 'A turn is spread over several files. Seeing it at a glance takes the state diagram, which is generated from those types.',
  },
  Observer: {
    problem:
      'The screen must tell each action of the computer, and the final position does not say who hit whom. Yet the model must know no view.',
    answer:
      '`Board` is an `Observable`: it announces each `BoardEvent` to its subscribers, of which it knows only the interface `Observer`. `TextNarrator` turns them into sentences.',
    cost: 'Reading the model no longer shows who reacts. So no rule goes through an observer: a game that nobody listens to plays the same.',
  },
  Factory: {
    problem:
      'Pokémon are drawn at random, and no two ever share a name. A constructor, which sees only one, cannot promise that.',
    answer:
      'A `PokemonFactory` makes all the Pokémon of the game at once. `RandomPokemonFactory` draws the names without putting them back, and `Pokemon` knows nothing of chance.',
    cost: 'One more interface, and a single order: asking for another Pokémon in mid-game would lose the guarantee.',
  },
  Strategy: {
    problem:
      'The subject lays down how the computer plays. Written into the rules, that could not change without them.',
    answer:
      '`GameController` has a `PlayerStrategy` play without knowing which. `ClassicStrategy` follows the subject, with a method for each priority. `RandomStrategy` plays for a human who types an empty line.',
    cost: 'A strategy knows only what its three methods are given. For it to choose a card by the enemy field, the interface would have to grow.',
  },
  DependencyInjection: {
    problem:
      'A class that creates its strategy or its screen is tied to them. It cannot be tested without a console, or with a known deal.',
    answer:
      '`GameController` gets its collaborators through its constructor: the view, the keyboard and the strategy by their interfaces. Inversify builds them, and a test replaces the keyboard with no change to the game.',
    cost: 'A forgotten binding only shows at run time. And to learn which class stands behind an interface, one must open `src/app/pookemon/steps/gameModule.ts`.',
  },
  Decorator: {
    problem:
      'A Pokémon may be berserk, poisoned and protected at once, and one effect stacks with itself. That would take a subclass for each mix, or a test for each effect in every rule.',
    answer:
      'The rules ask `Traits`. Each `Effect` wraps the earlier ones and changes one answer: `ResistanceEffect` adds 10 to the armour. `Fighter.damageAgainst` keeps the one formula, so the order of the bonuses does not matter. Only the element depends on the order: the latest change wins.',
    cost: '`Effect` passes every method on. And an effect that ends must be unhooked from the chain, as from a linked list.',
  },
  Memento: {
    problem:
      'Saving, undoing and replaying need the whole state of the game, with its hidden cards and its chance. Accessors would open it to everyone.',
    answer:
      'Outside the five steps, `PookemonGame` writes itself into a `Snapshot`, and can return to one. `RecordedMatch` keeps an early one without reading it: to undo, it restores it and replays fewer moves. No move needs its inverse.',
    cost: 'Every new field must enter the snapshot. And since the rules know nothing of saving, `Table` writes a few of their private fields.',
  },
};

export const PATTERN_MESSAGES = { fr: french, en: english };
