import type { GameGuide } from '../../core/guide/GameGuide.js';

/** The four patterns that the assignment asks for. */
export const IMPOSED_PATTERNS: GameGuide['patterns'] = {
  State: {
    prose: {
      fr: {
        problem:
          "Un joueur joue ou attend ; un serviteur dort, est prêt ou a déjà attaqué. Avec des booléens, chaque action devrait tous les tester, et rien n'empêcherait un serviteur d'être à la fois endormi et épuisé.",
        answer:
          "`Player` confie chaque coup à son `PlayerState` : seul `PlayingState` accepte cartes et attaques, et `WaitingState` ouvre le tour. `Minion` demande à son `MinionState` s'il peut attaquer. Chaque état nomme son successeur.",
        cost: "Sept petites classes pour deux automates, et le déroulement d'un tour se lit dans plusieurs fichiers.",
      },
      en: {
        problem:
          'A player plays or waits; a minion sleeps, is ready or has attacked. With flags, every action would have to test them all, and nothing would keep a minion from being both asleep and exhausted.',
        answer:
          '`Player` hands each move to its `PlayerState`: only `PlayingState` accepts cards and attacks, and `WaitingState` opens the turn. `Minion` asks its `MinionState` whether it may attack. Each state names its successor.',
        cost: 'Seven small classes for two machines, and the course of a turn is read across several files.',
      },
    },
    excerpt: 'SleepingState',
    test: {
      file: 'tests/model/hearthstone/combat.test.ts',
      title: 'a minion sleeps on the turn it arrives, then attacks once a turn',
    },
  },
  Observer: {
    prose: {
      fr: {
        problem:
          "Le bonus du Chef de raid doit suivre chaque arrivée, mort et métamorphose, et l'écran doit tout raconter. Si chaque carte devait y penser, la prochaine l'oublierait.",
        answer:
          "`Field` annonce ses changements à son `AuraKeeper`, qui recompte les auras. `HearthstoneGame` annonce ce qui se passe au `Journal` de chaque joueur. Aucune carte ne connaît les auras ni l'écran.",
        cost: "En lisant `Field.summon`, on ne voit pas que des attaques changent : il faut savoir qui l'observe.",
      },
      en: {
        problem:
          "The Raid Leader's bonus must follow every arrival, death and Polymorph, and the screen must tell everything. If each card had to see to that, the next one would forget.",
        answer:
          "`Field` announces its changes to its `AuraKeeper`, which counts the auras again. `HearthstoneGame` announces what happens to each player's `Journal`. No card knows of auras or of the screen.",
        cost: 'Reading `Field.summon` does not show that attacks change: one has to know who observes it.',
      },
    },
    excerpt: 'AuraKeeper',
    test: {
      file: 'tests/model/hearthstone/auras.test.ts',
      title: "minions that arrive later get the Raid Leader's bonus, and lose it when it dies",
    },
  },
  Decorator: {
    prose: {
      fr: {
        problem:
          "Les effets se combinent, et certains s'ajoutent en cours de partie : un Champion a Charge, Vol de vie et autant de bénédictions qu'on veut. Une sous-classe par combinaison est impossible.",
        answer:
          "Chaque effet est un `Enchantment` qui enveloppe des `Traits` et ne change qu'une réponse : `Taunt`, `Charge`, `Lifesteal`, `Leadership`, `Blessing`. Le `Minion` reste le même objet et garde ses blessures.",
        cost: "Toute nouvelle question s'écrit trois fois : dans `Traits`, `PrintedTraits` et `Enchantment`. Retirer une couche du milieu serait malaisé.",
      },
      en: {
        problem:
          'Effects combine, and some are added during the game: a Champion has Charge, Lifesteal and any number of blessings. A subclass for each combination is impossible.',
        answer:
          'Each effect is an `Enchantment` that wraps some `Traits` and changes one answer: `Taunt`, `Charge`, `Lifesteal`, `Leadership`, `Blessing`. The `Minion` stays the same object, and keeps its wounds.',
        cost: 'Any new question is written three times: in `Traits`, `PrintedTraits` and `Enchantment`. Removing a middle layer would be awkward.',
      },
    },
    excerpt: 'Lifesteal',
    test: {
      file: 'tests/model/hearthstone/combat.test.ts',
      title: 'effects stack around one minion: a blessed Champion charges for 6 and steals 6',
    },
  },
  FactoryMethod: {
    prose: {
      fr: {
        problem:
          'La règle de la pioche est la même pour tous, mais trois cartes sur huit et le pouvoir dépendent du héros. Le joueur ne doit pas avoir à demander lequel il a.',
        answer:
          '`Hero.drawCard` tire la carte, et laisse `Mage`, `Paladin` et `Warrior` fabriquer les leurs par `createOwnCard`, et leur pouvoir par `createPower`. `Player` ne connaît que `Card` et `HeroPower`.',
        cost: 'Une sous-classe par héros, là où une table suffirait si les cartes étaient de simples données.',
      },
      en: {
        problem:
          'The rule of the draw is the same for all, but three cards in eight and the power depend on the hero. The player should not have to ask which one it has.',
        answer:
          '`Hero.drawCard` draws the card, and leaves `Mage`, `Paladin` and `Warrior` to make their own with `createOwnCard`, and their power with `createPower`. `Player` knows only `Card` and `HeroPower`.',
        cost: 'A subclass for each hero, where a table would do if cards were plain data.',
      },
    },
    excerpt: 'Paladin',
    test: {
      file: 'tests/model/hearthstone/cards.test.ts',
      title: 'each hero makes the five common cards and its own three, and no other',
    },
  },
};
