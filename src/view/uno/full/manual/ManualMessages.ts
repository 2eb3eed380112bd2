import type { Tactic } from '../../../../model/uno/full/Reason.js';
import type { Variant } from '../../../../model/uno/full/variants/Variant.js';
import { translated } from '../../../core/Language.js';
import type { Glossary } from '../../../core/play/Manual.js';

const french = {
  welcome: 'Posez toutes vos cartes avant les autres.',
  moves: [
    ['3, r5', 'Pose la carte 3 de la main, ou le 5 rouge (« 5 rouge »).'],
    ['bp, vi, j+2', 'Pose Passer bleu, Inversion verte, +2 jaune.'],
    ['joker v, +4 b', 'Pose un Joker ou un +4, et choisit la couleur.'],
    ['r5 uno', 'Annonce UNO en posant son avant-dernière carte.'],
    ['piocher, p', 'Pioche une carte, ou accepte un +2 ou un +4.'],
    ['oui, non', 'Pose ou garde la carte piochée ; répond à une question.'],
    ['contester', 'Conteste un +4. « contre » relève un UNO oublié.'],
    ['scores', 'Affiche les manches terminées et les scores.'],
    ['aide NOM', 'Explique une carte ou une variante : aide +4, aide uno.'],
  ] satisfies Glossary,
  about: {
    'one-round': "La partie s'arrête après une manche.",
    official: 'Un +4 démasqué reste sur le talon avec sa couleur, comme dans la règle officielle.',
    'free-pass': 'On peut passer sans piocher.',
    stacking:
      'On peut répondre à un +2 par un +2, à un +4 par un +4. Le premier qui ne répond pas pioche le total.',
    'seven-zero':
      "Un 7 échange sa main avec celle d'un adversaire (« r7 3 »). Un 0 fait passer chaque main au joueur suivant.",
    'draw-until-playable':
      "Qui ne peut pas jouer pioche jusqu'à une carte jouable, et la pose. On ne pioche pas par choix.",
    'jump-in':
      'Qui a le double de la carte posée peut le jouer hors de son tour : il intercepte, et le jeu repart de lui.',
    'forced-play': 'Une carte piochée qui est jouable doit être posée.',
    'no-bluff': "Un +4 illégal est refusé : il n'y a plus rien à contester.",
    adaptive: "Celle du sujet : passe de l'une à l'autre des quatre stratégies suivantes, selon la table.",
    'same-symbol': 'Préfère le symbole du talon, dans la couleur la plus fréquente de sa main.',
    'same-colour': 'Préfère la couleur du talon, et la carte qui vaut le plus de points.',
    effects: 'Préfère les cartes à effet, quitte à bluffer.',
    'any-card': "Pose n'importe quelle carte, et demande sa couleur la plus fréquente.",
    expert:
      'Garde ses jokers, enchaîne les cartes qui font rejouer et retient les couleurs qui manquent aux autres.',
    random: 'Pose une carte et demande une couleur au hasard, sans bluffer ni contester.',
    'target-score': 'Le score qui gagne la partie, de 1 à 10000 (500 par défaut).',
    'strict-uno': "« uno » doit être tapé avec la carte : l'annonce n'est plus demandée.",
    rounds: 'Manches',
    turns: 'Tours',
    points: 'Score du vainqueur',
  } satisfies Record<Variant | Tactic, string> & Record<string, string>,
  rulesTitle: 'Règles du UNO',
  variantsTitle: 'Variantes en vigueur',
  /** Each rule under its heading, which `aide` also takes as a topic. */
  rules: [
    [
      'But',
      "Qui vide sa main gagne la manche. Le premier à l'objectif affiché gagne la partie : 500 points, sauf avec --target-score.",
    ],
    [
      'Tour',
      'Posez une carte de la couleur ou du symbole du talon, ou piochez-en une, que vous pouvez poser aussitôt.',
    ],
    ['Passer', 'Le joueur suivant saute son tour.'],
    ['Inversion', 'Le jeu change de sens. À deux, vous rejouez.'],
    ['+2', 'Le joueur suivant pioche 2 cartes et saute son tour.'],
    ['Joker', 'Se pose sur tout. Vous choisissez la couleur.'],
    [
      '+4',
      'Un Joker, et le suivant pioche 4 cartes et saute son tour. Le poser en ayant la couleur demandée est un bluff.',
    ],
    [
      'Contester',
      'Le joueur visé par un +4 peut demander à voir la main adverse. Un bluffeur reprend son +4 et pioche 4 cartes. Qui conteste à tort en pioche 6 et saute son tour.',
    ],
    [
      'UNO',
      "S'annonce en posant l'avant-dernière carte. Un oubli relevé aussitôt (« contre ») coûte 2 cartes.",
    ],
    [
      'Points',
      'Le vainqueur marque la valeur des cartes adverses : leur chiffre, 20 pour Passer, Inversion et +2, 50 pour Joker et +4.',
    ],
    ['Pioche', 'Épuisée, elle est refaite avec le talon, sauf sa carte du dessus.'],
  ] satisfies Glossary,
};

export type ManualMessages = Readonly<typeof french>;

const english: ManualMessages = {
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

export const MANUAL_MESSAGES = translated<ManualMessages>({ fr: french, en: english });
