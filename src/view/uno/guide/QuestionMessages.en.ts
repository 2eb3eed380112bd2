import type { QuestionMessages } from './QuestionMessages.js';

export const english: QuestionMessages = {
  newCard: {
    question: 'How would you add a "+3 and reverse" card?',
    answer:
      'A member of `CardSymbol`, a line for its copies and points, and a recipe: a `CompositeEffect` of a reverse, a skip and three draws. No phase changes.',
  },
  trueSingleton: {
    question: 'Without a static field, is it still a Singleton?',
    answer:
      'The intent remains: a private constructor, one point of access, one instance. Only the scope changes, from the program to the match. A static `Board` would forbid trying a move on a copy.',
  },
  takenBack: {
    question: 'No card is ever taken from the discard pile. How does a bluffer take the +4 back?',
    answer:
      "The +4 is not there yet. Every card that is played waits in a `PendingPlay`, and only `EffectPhase` lays it down with its effect. The earlier colour is therefore still the pile's.",
  },
  outOfTurn: {
    question: 'How does a player act out of turn?',
    answer:
      '`CatchPhase`, `JumpInPhase` and `AnswerPhase` name an actor other than the active player. The controller only asks the game who must act, and does not know the difference.',
  },
  noComputerClass: {
    question: 'Why has `Player` no subclass for the computer?',
    answer:
      'The rules are the same for all; only the source of the moves differs. The controller gives each seat a `GameStrategy` or the keyboard, so the model never reads a key.',
  },
  cheating: {
    question: 'Does the computer see your cards?',
    answer:
      'No: it gets only a `UnoSeatView`. `CardCounter` reasons from the discards and from the colours on which you drew. A test shuffles all the hidden cards and checks that no decision changes.',
  },
};
