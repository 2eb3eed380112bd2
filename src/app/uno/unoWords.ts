import type { UnoWords } from '../../controller/uno/full/UnoWords.js';
import type { Language } from '../../view/core/Language.js';
import { unpainted } from '../../view/core/text/paint.js';
import { BOARD_MESSAGES } from '../../view/uno/full/board/BoardMessages.js';
import { CardText } from '../../view/uno/full/board/CardText.js';

const FRENCH: Pick<UnoWords, 'colours' | 'symbols'> = {
  colours: {
    red: ['rouge', 'red'],
    yellow: ['jaune', 'yellow'],
    green: ['vert', 'verte', 'green'],
    blue: ['bleu', 'bleue', 'blue'],
  },
  symbols: { skip: ['passer', 'skip'], reverse: ['inversion', 'reverse'], wild: ['joker', 'wild'] },
};

const ENGLISH: typeof FRENCH = {
  colours: {
    red: ['red', 'rouge'],
    yellow: ['yellow', 'jaune'],
    green: ['green', 'verte'],
    blue: ['blue', 'bleue'],
  },
  symbols: { skip: ['skip', 'passer'], reverse: ['reverse', 'inversion'], wild: ['wild', 'joker'] },
};

/** Both languages work whatever the screen's. The first word of a list is the one that a complaint uses. */
export function unoWordsIn(language: Language): UnoWords {
  const text = new CardText(BOARD_MESSAGES[language]);
  return {
    ...(language === 'fr' ? FRENCH : ENGLISH),
    actions: {
      draw: ['piocher', 'pioche', 'p', 'accepter', 'draw', 'd', 'accept'],
      pass: ['passer', 'passe', 'garder', 'pass', 'keep'],
      catch: ['contre', 'contreuno', 'catch'],
      challenge: ['contester', 'conteste', 'c', 'challenge'],
    },
    yes: ['oui', 'o', 'poser', 'yes', 'y', 'play'],
    no: ['non', 'n', 'no'],
    call: ['uno', 'u'],
    spell: (card) => unpainted(text.card(card)).toLowerCase(),
  };
}
