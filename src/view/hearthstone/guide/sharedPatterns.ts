import type { GameGuide } from '../../core/guide/GameGuide.js';

/** The patterns that come with the shared code. The assignment does not ask for them. */
export const SHARED_PATTERNS: GameGuide['patterns'] = {
  Strategy: {
    prose: {
      fr: {
        problem:
          "L'ordinateur, le coup suggéré et le conseil doivent pouvoir changer sans toucher aux règles.",
        answer:
          "`Match` demande un coup à une `GameStrategy`. `RandomStrategy` tire au sort ; `ExpertStrategy` essaie ses coups sur une copie imaginée du jeu, et n'en réécrit donc aucune règle.",
        cost: "Une stratégie ne garde rien d'un coup à l'autre : l'expert refait son plan à chaque coup.",
      },
      en: {
        problem:
          'The computer, the suggested move and the hint must be replaceable without touching the rules.',
        answer:
          '`Match` asks a `GameStrategy` for a move. `RandomStrategy` draws one; `ExpertStrategy` tries its moves on an imagined copy of the game, and so rewrites none of its rules.',
        cost: 'A strategy keeps nothing from one move to the next: the expert plans afresh at each move.',
      },
    },
    excerpt: 'ExpertStrategy.decide',
    test: {
      file: 'tests/model/hearthstone/strategies/strategies.test.ts',
      title: 'it wins this turn exactly when an exhaustive search says that it can',
    },
  },
  Memento: {
    prose: {
      fr: {
        problem:
          "Sauver ou annuler demande de retrouver une position, alors que décorateurs et observateurs ne s'écrivent pas dans un fichier.",
        answer:
          'Un `Snapshot` ne garde que des noms et des nombres. `HearthstoneGame.restore` en rebâtit un `Board` neuf, avec ses décorateurs et ses auras.',
        cost: "Tout nouvel effet durable doit trouver sa place dans l'instantané.",
      },
      en: {
        problem:
          'Saving or undoing must bring a position back, yet decorators and observers cannot be written to a file.',
        answer:
          'A `Snapshot` keeps only names and numbers. `HearthstoneGame.restore` builds a new `Board` from it, with its decorators and its auras.',
        cost: 'Any new lasting effect must be given a place in the snapshot.',
      },
    },
    excerpt: 'HearthstoneGame.restore',
    test: {
      file: 'tests/model/hearthstone/auras.test.ts',
      title: 'restoring a snapshot keeps the views, and leaves no aura of the position that was left',
    },
  },
  MVC: {
    prose: {
      fr: {
        problem: 'Les mêmes règles servent au clavier, en deux langues, et dans des simulations sans écran.',
        answer:
          '`HearthstoneGame` ne dit rien et ne lit rien. `HearthstoneMoveReader` traduit les mots en coups, et `HearthstoneBoardPainter` dessine ce que montre une `HearthstoneSeatView`.',
        cost: 'Un nouveau refus touche le modèle et les deux catalogues de messages.',
      },
      en: {
        problem: 'The same rules serve the keyboard, in two languages, and simulations with no screen.',
        answer:
          '`HearthstoneGame` prints nothing and reads nothing. `HearthstoneMoveReader` turns words into moves, and `HearthstoneBoardPainter` draws what a `HearthstoneSeatView` shows.',
        cost: 'A new refusal touches the model and both catalogues of messages.',
      },
    },
    excerpt: 'HearthstoneMoveReader.read',
    test: {
      file: 'tests/controller/hearthstone/HearthstoneMoveReader.test.ts',
      title: 'it leaves the rules to the model: an illegal move is read, and then refused',
    },
  },
  DependencyInjection: {
    prose: {
      fr: {
        problem:
          'Un joueur a besoin des héros et des états, qui dépendent eux-mêmes du joueur ou des cartes : qui les construit ?',
        answer:
          '`HearthstoneGameFactory` les reçoit du conteneur. Pour `--explain`, celui-ci enveloppe chaque héros dans un `TracingHero`, sans que le jeu change.',
        cost: "Une liaison oubliée ne se voit qu'à l'exécution.",
      },
      en: {
        problem:
          'A player needs the heroes and the states, which themselves depend on the player or the cards: who builds them?',
        answer:
          '`HearthstoneGameFactory` is handed them by the container. For `--explain`, that wraps each hero in a `TracingHero`, and the game does not change.',
        cost: 'A forgotten binding shows only at run time.',
      },
    },
    excerpt: 'HearthstoneGameFactory',
    test: {
      file: 'tests/app/hearthstone/tracing.test.ts',
      title: 'the container wraps the heroes and the machinery, and the game plays as before',
    },
  },
};
