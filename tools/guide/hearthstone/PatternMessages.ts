/** Why HearthStone uses each of its patterns. */
const french = {
  State: {
    problem:
      "Un joueur joue ou attend ; un serviteur dort, est prêt ou a déjà attaqué. Avec des booléens, chaque action devrait tous les tester, et rien n'empêcherait un serviteur d'être à la fois endormi et épuisé.",
    answer:
      "`Player` confie chaque demande à son `PlayerState`, qui la refuse par défaut : seul `PlayingState` accepte cartes et attaques, et `WaitingState` ouvre le tour. `Minion` demande à son `MinionState` s'il peut attaquer. Chaque état renvoie son successeur.",
    cost: "Sept petites classes pour deux automates, et le déroulement d'un tour se lit dans plusieurs fichiers.",
  },
  Observer: {
    problem:
      "Le bonus du Chef de raid doit suivre chaque arrivée, mort et métamorphose, et l'écran doit tout raconter. Si chaque carte devait y penser, la prochaine l'oublierait.",
    answer:
      "`Field` annonce ses arrivées et ses départs à l'`AuraKeeper`, qui recompte les auras. `Board` annonce ce qui se passe à `TextNarrator`. Aucune carte ne connaît les auras ni l'écran.",
    cost: "En lisant `Field.summon`, on ne voit pas que des attaques changent : il faut savoir qui l'observe.",
  },
  Decorator: {
    problem:
      "Les effets se combinent, et certains s'ajoutent en cours de partie : un Champion a Charge, Vol de vie et autant de bénédictions qu'on veut. Une sous-classe par combinaison est impossible.",
    answer:
      "Chaque effet est un `Enchantment` qui enveloppe des `Traits` et ne change qu'une réponse : `Taunt`, `Charge`, `Lifesteal`, `Leadership`, `Blessing`. Le `Minion` reste le même objet et garde ses blessures.",
    cost: "Toute nouvelle question s'écrit trois fois : dans `Traits`, `PrintedTraits` et `Enchantment`. Retirer une couche du milieu serait malaisé.",
  },
  FactoryMethod: {
    problem:
      'La règle de la pioche est la même pour tous, mais trois cartes sur huit et le pouvoir dépendent du héros. Le joueur ne doit pas avoir à demander lequel il a.',
    answer:
      '`Hero.drawCard` tire la carte, et laisse `Mage`, `Paladin` et `Warrior` fabriquer les leurs par `createOwnCard`, et leur pouvoir par `createPower`. `Player` ne connaît que `Hero` et `Card`.',
    cost: 'Une sous-classe par héros, là où une table suffirait si les cartes étaient de simples données.',
  },
  Strategy: {
    problem: "L'ordinateur, le coup suggéré et le conseil doivent pouvoir changer sans toucher aux règles.",
    answer:
      "`Match` demande un coup à une `GameStrategy`. `RandomStrategy` tire au sort ; `ExpertStrategy` essaie ses coups sur une copie imaginée du jeu, qui en calcule l'effet à sa place.",
    cost: "Une stratégie ne garde rien d'un coup à l'autre : l'expert refait son plan à chaque coup.",
  },
  Memento: {
    problem:
      "Sauver ou annuler demande de retrouver une position, alors que décorateurs et observateurs ne s'écrivent pas dans un fichier.",
    answer:
      'Un `Snapshot` ne garde que des noms et des nombres. `HearthstoneGame.restore` en rebâtit un `Board` neuf, avec ses décorateurs et ses auras.',
    cost: "Tout nouvel effet durable doit trouver sa place dans l'instantané.",
  },
  MVC: {
    problem:
      "Les règles doivent se tester sans clavier ni écran, et l'affichage ne doit rien pouvoir changer.",
    answer:
      "`Game` n'affiche rien et ne lit rien. `MoveController` traduit une ligne en coup, et `TextView` montre un `Viewpoint`, qui n'a aucune méthode pour jouer.",
    cost: 'Un nouveau refus touche le modèle et la vue.',
  },
  DependencyInjection: {
    problem: 'Un contrôleur qui construirait lui-même sa console et son hasard ne pourrait pas être testé.',
    answer:
      '`GameController` reçoit du conteneur le jeu, les héros, la vue et la console. Un test y remplace la seule `TextConsole`, et joue une partie entière.',
    cost: "Une liaison oubliée ne se voit qu'à l'exécution.",
  },
};

const english: typeof french = {
  State: {
    problem:
      'A player plays or waits; a minion sleeps, is ready or has attacked. With flags, every action would have to test them all, and nothing would keep a minion from being both asleep and exhausted.',
    answer:
      '`Player` hands each request to its `PlayerState`, which refuses it by default: only `PlayingState` accepts cards and attacks, and `WaitingState` opens the turn. `Minion` asks its `MinionState` whether it may attack. Each state returns its successor.',
    cost: 'Seven small classes for two machines, and the course of a turn is read across several files.',
  },
  Observer: {
    problem:
      "The Raid Leader's bonus must follow every arrival, death and Polymorph, and the screen must tell everything. If each card had to see to that, the next one would forget.",
    answer:
      '`Field` announces its arrivals and departures to the `AuraKeeper`, which counts the auras again. `Board` announces what happens to `TextNarrator`. No card knows of auras or of the screen.',
    cost: 'Reading `Field.summon` does not show that attacks change: one has to know who observes it.',
  },
  Decorator: {
    problem:
      'Effects combine, and some are added during the game: a Champion has Charge, Lifesteal and any number of blessings. A subclass for each combination is impossible.',
    answer:
      'Each effect is an `Enchantment` that wraps some `Traits` and changes one answer: `Taunt`, `Charge`, `Lifesteal`, `Leadership`, `Blessing`. The `Minion` stays the same object, and keeps its wounds.',
    cost: 'Any new question is written three times: in `Traits`, `PrintedTraits` and `Enchantment`. Removing a middle layer would be awkward.',
  },
  FactoryMethod: {
    problem:
      'The rule of the draw is the same for all, but three cards in eight and the power depend on the hero. The player should not have to ask which one it has.',
    answer:
      '`Hero.drawCard` draws the card, and leaves `Mage`, `Paladin` and `Warrior` to make their own with `createOwnCard`, and their power with `createPower`. `Player` knows only `Hero` and `Card`.',
    cost: 'A subclass for each hero, where a table would do if cards were plain data.',
  },
  Strategy: {
    problem: 'The computer, the suggested move and the hint must be replaceable without touching the rules.',
    answer:
      '`Match` asks a `GameStrategy` for a move. `RandomStrategy` draws one; `ExpertStrategy` tries its moves on an imagined copy of the game, which works out what they do.',
    cost: 'A strategy keeps nothing from one move to the next: the expert plans afresh at each move.',
  },
  Memento: {
    problem:
      'Saving or undoing must bring a position back, yet decorators and observers cannot be written to a file.',
    answer:
      'A `Snapshot` keeps only names and numbers. `HearthstoneGame.restore` builds a new `Board` from it, with its decorators and its auras.',
    cost: 'Any new lasting effect must be given a place in the snapshot.',
  },
  MVC: {
    problem:
      'The rules must be testable with no keyboard or screen, and the display must not be able to change anything.',
    answer:
      '`Game` prints nothing and reads nothing. `MoveController` turns a line into a move, and `TextView` shows a `Viewpoint`, which has no method to play.',
    cost: 'A new refusal touches the model and the view.',
  },
  DependencyInjection: {
    problem: 'A controller that built its own console and its own chance could not be tested.',
    answer:
      '`GameController` is handed the game, the heroes, the view and the console by the container. A test replaces the `TextConsole` alone, and plays a whole game.',
    cost: 'A forgotten binding shows only at run time.',
  },
};

export const PATTERN_MESSAGES = { fr: french, en: english };
