import type { PatternMessages } from './PatternMessages.js';

export const english: PatternMessages = {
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
      '`Hero.drawCard` draws the card, and leaves `Mage`, `Paladin` and `Warrior` to make their own with `createOwnCard`, and their power with `createPower`. `Player` knows only `Card` and `HeroPower`.',
    cost: 'A subclass for each hero, where a table would do if cards were plain data.',
  },
  Strategy: {
    problem: 'The computer, the suggested move and the hint must be replaceable without touching the rules.',
    answer:
      '`Match` asks a `GameStrategy` for a move. `RandomStrategy` draws one; `ExpertStrategy` tries its moves on an imagined copy of the game, and so rewrites none of its rules.',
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
