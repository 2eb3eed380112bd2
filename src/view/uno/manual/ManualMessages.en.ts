import type { ManualMessages } from './ManualMessages.js';

export const english: ManualMessages = {
  welcome: 'Be the first to play all your cards.',
  moves: [
    ['3, r5', 'Plays card 3 of your hand, or the red 5 ("red 5").'],
    ['bs, gr, y+2', 'Plays blue Skip, green Reverse, yellow +2.'],
    ['wild g, +4 b', 'Plays a Wild or a +4, and names the colour.'],
    ['r5 uno', 'Calls UNO with your last card but one.'],
    ['draw, d', 'Draws a card, or accepts a +2 or a +4.'],
    ['yes, no', 'Plays or keeps the drawn card; answers a question.'],
    ['challenge', 'Challenges a +4. "catch" points out a forgotten UNO.'],
    ['scores', 'Shows the finished rounds and the scores.'],
    ['help NAME', 'Explains a card or a variant: help +4, help uno.'],
  ],
  about: {
    'one-round': 'The game stops after one round.',
    official: 'A +4 caught as a bluff stays on the pile with its colour, as in the official rules.',
    'free-pass': 'A player may pass without drawing.',
    stacking:
      'A +2 may be answered with a +2, and a +4 with a +4. The first who does not answer draws the total.',
    'seven-zero': 'A 7 swaps hands with an opponent ("r7 3"). A 0 passes every hand to the next player.',
    'draw-until-playable':
      'Whoever cannot play draws until a card is playable, and plays it. Nobody draws by choice.',
    'jump-in':
      'Whoever holds the twin of the card just played may play it out of turn. Play goes on from them.',
    'forced-play': 'A drawn card that is playable must be played.',
    'no-bluff': 'An illegal +4 is refused, so there is nothing to challenge.',
    adaptive: "The assignment's: changes among the next four strategies, to suit the table.",
    'same-symbol': "Prefers the top card's symbol, in the colour that it holds most.",
    'same-colour': "Prefers the top card's colour, and the card worth most points.",
    effects: 'Prefers cards with effects, even if that means bluffing.',
    'any-card': 'Plays any card, and names the colour that it holds most.',
    expert:
      'Keeps its wild cards, chains the cards that give another turn, and remembers the colours that others lack.',
    random: 'Plays a card and names a colour at random, and neither bluffs nor challenges.',
    'target-score': 'The score that wins the game, from 1 to 10000 (500 by default).',
    'strict-uno': '"uno" must be typed with the card: the call is no longer asked for.',
    rounds: 'Rounds',
    turns: 'Turns',
    points: "Winner's score",
  },
  rulesTitle: 'Rules of UNO',
  variantsTitle: 'Variants in force',
  rules: [
    [
      'Aim',
      'Emptying your hand wins the round. The first to the target on the board wins: 500 points, unless --target-score sets another.',
    ],
    ['Turn', "Play a card with the top card's colour or symbol, or draw one, which you may play at once."],
    ['Skip', 'The next player misses a turn.'],
    ['Reverse', 'Play changes direction. With two players, you go again.'],
    ['+2', 'The next player draws 2 cards and misses a turn.'],
    ['Wild', 'Goes on anything. You name the colour.'],
    [
      '+4',
      'A Wild, and the next player draws 4 cards and misses a turn. To play it while holding the colour in force is a bluff.',
    ],
    [
      'Challenge',
      'The target of a +4 may ask to see the hand. A bluffer takes the +4 back and draws 4 cards. Otherwise the challenger draws 6 and misses a turn.',
    ],
    [
      'UNO',
      'Is called with your last card but one. Forgetting costs 2 cards, if someone points it out at once ("catch").',
    ],
    [
      'Points',
      "The winner scores the others' cards: their number, 20 for Skip, Reverse and +2, 50 for Wild and +4.",
    ],
    ['Draw pile', 'When it runs out, the discards under the top card make a new one.'],
  ],
};
