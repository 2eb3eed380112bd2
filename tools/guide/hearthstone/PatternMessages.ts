/** Why HearthStone uses each of its patterns. */
const french = {
  State: {
    problem:
      "Un joueur joue ou attend ; un serviteur dort, est prêt ou a déjà attaqué. Avec des booléens, chaque action devrait tous les tester, et rien n'empêcherait un serviteur d'être à la fois endormi et épuisé.",
    answer:
      "`Player` confie chaque coup à son `PlayerState` : seul `PlayingState` accepte cartes et attaques, et `WaitingState` ouvre le tour. `Minion` demande à son `MinionState` s'il peut attaquer. Chaque état nomme son successeur.",
    cost: "Sept petites classes pour deux automates, et le déroulement d'un tour se lit dans plusieurs fichiers.",
  },
  Observer: {
    problem:
      "Le bonus du Chef de raid doit suivre chaque arrivée, mort et métamorphose, et l'écran doit tout raconter. Si chaque carte devait y penser, la prochaine l'oublierait.",
    answer:
      "`Field` annonce ses changements à son `AuraKeeper`, qui recompte les auras. `HearthstoneGame` annonce ce qui se passe au `Journal` de chaque joueur. Aucune carte ne connaît les auras ni l'écran.",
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
    problem: 'Les mêmes règles servent au clavier, en deux langues, et dans des simulations sans écran.',
    answer:
      '`HearthstoneGame` ne dit rien et ne lit rien. `HearthstoneMoveReader` traduit les mots en coups, et `HearthstoneBoardPainter` dessine ce que montre une `HearthstoneSeatView`.',
    cost: 'Un nouveau refus touche le modèle et les deux catalogues de messages.',
  },
  DependencyInjection: {
    problem:
      'Un joueur a besoin des héros et des états, qui dépendent eux-mêmes du joueur ou des cartes : qui les construit ?',
    answer:
      '`HearthstoneGameFactory` les reçoit du conteneur. Pour `--explain`, celui-ci enveloppe chaque héros dans un `TracingHero`, sans que le jeu change.',
    cost: "Une liaison oubliée ne se voit qu'à l'exécution.",
  },
};

const english: typeof french = {
  State: {
    problem:
      'A player plays or waits; a minion sleeps, is ready or has attacked. With flags, every action would have to test them all, and nothing would keep a minion from being both asleep and exhausted.',
    answer:
      '`Player` hands each move to its `PlayerState`: only `PlayingState` accepts cards and attacks, and `WaitingState` opens the turn. `Minion` asks its `MinionState` whether it may attack. Each state names its successor.',
    cost: 'Seven small classes for two machines, and the course of a turn is read across several files.',
  },
  Observer: {
    problem:
      "The Raid Leader's bonus must follow every arrival, death and Polymorph, and the screen must tell everything. If each card had to see to that, the next one would forget.",
    answer:
      "`Field` announces its changes to its `AuraKeeper`, which counts the auras again. `HearthstoneGame` announces what happens to each player's `Journal`. No card knows of auras or of the screen.",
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
    problem: 'The same rules serve the keyboard, in two languages, and simulations with no screen.',
    answer:
      '`HearthstoneGame` prints nothing and reads nothing. `HearthstoneMoveReader` turns words into moves, and `HearthstoneBoardPainter` draws what a `HearthstoneSeatView` shows.',
    cost: 'A new refusal touches the model and both catalogues of messages.',
  },
  DependencyInjection: {
    problem:
      'A player needs the heroes and the states, which themselves depend on the player or the cards: who builds them?',
    answer:
      '`HearthstoneGameFactory` is handed them by the container. For `--explain`, that wraps each hero in a `TracingHero`, and the game does not change.',
    cost: 'A forgotten binding shows only at run time.',
  },
};

export const PATTERN_MESSAGES = { fr: french, en: english };
