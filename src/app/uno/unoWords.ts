import type { UnoWords } from '../../controller/uno/UnoWords.js';
import type { Language } from '../../view/core/Language.js';

const FRENCH: Pick<UnoWords, 'colours' | 'symbols'> = {
  colours: {
    red: ['rouge', 'red'],
    yellow: ['jaune', 'yellow'],
    green: ['vert', 'green'],
    blue: ['bleu', 'blue'],
  },
  symbols: { skip: ['passer', 'skip'], reverse: ['inversion', 'reverse'], wild: ['joker', 'wild'] },
};

const ENGLISH: typeof FRENCH = {
  colours: {
    red: ['red', 'rouge'],
    yellow: ['yellow', 'jaune'],
    green: ['green', 'vert'],
    blue: ['blue', 'bleu'],
  },
  symbols: { skip: ['skip', 'passer'], reverse: ['reverse', 'inversion'], wild: ['wild', 'joker'] },
};

/** Both languages work whatever the screen's. A card's first word is the one that a complaint uses. */
export function unoWordsIn(language: Language): UnoWords {
  return {
    ...(language === 'fr' ? FRENCH : ENGLISH),
    actions: {
      draw: ['piocher', 'pioche', 'p', 'accepter', 'draw', 'd', 'accept'],
      pass: ['passer', 'passe', 'garder', 'pass', 'keep'],
      catch: ['contre', 'contreuno', 'catch'],
      challenge: ['contester', 'conteste', 'c', 'challenge'],
    },
    yes: ['oui', 'o', 'poser', 'yes', 'play'],
    no: ['non', 'n', 'no'],
    call: ['uno', 'u'],
  };
}
