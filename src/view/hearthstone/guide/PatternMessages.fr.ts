import type { PatternMessages } from './PatternMessages.js';

export const french: PatternMessages = {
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
      '`Hero.drawCard` tire la carte, et laisse `Mage`, `Paladin` et `Warrior` fabriquer les leurs par `createOwnCard`, et leur pouvoir par `createPower`. `Player` ne connaît que `Card` et `HeroPower`.',
    cost: 'Une sous-classe par héros, là où une table suffirait si les cartes étaient de simples données.',
  },
  Strategy: {
    problem: "L'ordinateur, le coup suggéré et le conseil doivent pouvoir changer sans toucher aux règles.",
    answer:
      "`Match` demande un coup à une `GameStrategy`. `RandomStrategy` tire au sort ; `ExpertStrategy` essaie ses coups sur une copie imaginée du jeu, et n'en réécrit donc aucune règle.",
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
