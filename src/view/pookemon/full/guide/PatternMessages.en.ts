import type { PatternMessages } from './PatternMessages.js';

export const english: PatternMessages = {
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
      'Outside the five steps, `PookemonGame` writes itself into a `Snapshot`, and can return to one. `RecordedMatch` keeps the first without reading it: to undo, it restores it and replays fewer moves. No move needs its inverse.',
    cost: 'Every new field must enter the snapshot. And since the rules know nothing of saving, `Table` writes a few of their private fields.',
  },
};
