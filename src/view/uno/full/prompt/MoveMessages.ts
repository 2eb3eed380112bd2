import type { Cause, Reason, Tactic } from '../../../../model/uno/full/Reason.js';
import type { UnoRefusal } from '../../../../model/uno/full/UnoRefusal.js';
import { translated } from '../../../core/Language.js';
import { listed } from '../../../core/text/grammar.js';
import type { Sentences } from '../../../core/text/tell.js';
import type { CardText } from '../board/CardText.js';

const FRENCH_TACTICS: Readonly<Record<Tactic, string>> = {
  'same-symbol': 'same-symbol (même symbole, pour changer de couleur)',
  'same-colour': 'same-colour (même couleur, la carte la plus chère)',
  effects: "effects (les cartes à effet d'abord)",
  'any-card': "any-card (n'importe quelle carte)",
};

const FRENCH_CAUSES: Readonly<Record<Cause, string>> = {
  threat: 'Le joueur suivant a deux cartes au plus',
  'better-colour': 'Changer de couleur est avantageux',
  calm: 'Rien ne presse',
};

/** How moves are asked for, described, refused and justified. Cards come already written. */
const french = {
  refusals: {
    'no-move-expected': () => "Aucun coup n'est attendu.",
    'not-in-hand': ({ card }, text) => `Vous n'avez pas de ${text.card(card)}.`,
    'no-match': ({ card, top }, text) =>
      `${text.card(card)} ne va pas sur ${text.card(top)} : il faut sa couleur ou son symbole.`,
    'no-bluffing': () => 'Vous avez la couleur demandée : ce +4 serait un bluff, interdit ici.',
    'wrong-colour-choice': () => 'On choisit une couleur en posant un Joker ou un +4, et seulement alors.',
    'wrong-target': () => 'Seul un 7 qui échange les mains désigne un joueur, et ce doit être un adversaire.',
    'call-not-due': () => "On n'annonce UNO qu'en posant son avant-dernière carte.",
    'nobody-to-catch': () => "Personne ne vient d'oublier d'annoncer UNO.",
    'nothing-to-challenge': () => "Il n'y a pas de +4 que vous puissiez contester.",
    'must-name-colour': () => "Choisissez d'abord la couleur du Joker retourné.",
    'must-draw-first': () => "On ne passe qu'après avoir pioché : tapez « piocher ».",
    'must-play': () => 'Vous pouvez poser une carte, et ici vous le devez.',
    'nothing-to-draw': () => "Il n'y a plus rien à piocher.",
    'already-drawn': () => 'Vous avez déjà pioché pendant ce tour.',
    'only-drawn-card': ({ card }, text) => `Seule la carte piochée, ${text.card(card)}, peut être posée.`,
    'catch-or-pass': () => "Répondez d'abord : « contre » ou « non ».",
    'twin-or-pass': ({ card }, text) => `On n'intercepte qu'avec ${text.card(card)}. Sinon, tapez « non ».`,
    'must-answer': ({ penalty }) =>
      `Cela ne répond pas à la pénalité : tapez « piocher » pour prendre les ${penalty} cartes.`,
  } satisfies Sentences<UnoRefusal, CardText>,
  reasons: {
    chance: () => 'Coup tiré au hasard.',
    'last-resort': () => 'Faute de mieux.',
    'forgotten-call': () => "UNO n'a pas été annoncé.",
    suspicion: () => 'Avec autant de cartes, ce joueur avait peut-être la couleur.',
    'best-colour': () => "C'est la couleur la plus avantageuse.",
    tactic: ({ tactic }) => `Stratégie ${FRENCH_TACTICS[tactic]}.`,
    adapted: ({ tactic, cause }) => `${FRENCH_CAUSES[cause]} : stratégie ${FRENCH_TACTICS[tactic]}.`,
    'play-again': () => 'À deux, cette carte fait rejouer.',
    hinder: () => 'Cette carte prive le joueur suivant de son tour.',
    'lacking-colour': () => 'Le joueur suivant a pioché sur cette couleur : elle lui manque sans doute.',
    'best-prospects': () => "C'est le coup qui prépare le mieux les suivants.",
  } satisfies Sentences<Reason>,
  moves: { pass: 'passer', keep: 'garder', catch: 'contre-UNO', challenge: 'contester', bluff: 'bluff' },
  /** The things that a question may offer. */
  offers: { draw: '« piocher » (p)', pass: '« passer »', challenge: '« contester »' },
  askCall: "Il ne vous restera qu'une carte. Une annonce : « uno » ou « non » ?",
  askCatch: "Un joueur n'a plus qu'une carte et n'a rien annoncé : « contre » ou « non » ?",
  callReminder: 'Pensez à « uno ».',
  offerCard: (example: string): string => `une carte (${example})`,
  askTurn: (offers: readonly string[], canPlay: boolean): string =>
    `${canPlay ? 'Tapez' : 'Aucune carte ne convient : tapez'} ${listed(offers, 'ou')}.`,
  askAnswer: (penalty: number, offers: readonly string[]): string =>
    `+${penalty} pour vous : ${listed(offers, 'ou')} ?`,
  askDrawn: (card: string, mayKeep: boolean): string =>
    mayKeep ? `Voulez-vous poser ${card} : « oui » ou « non » ?` : `Vous devez poser ${card} : « oui ».`,
  askTable: (card: string): string =>
    `Carte posée : ${card}. Qui intercepte ? Tapez votre numéro de joueur, ou Entrée si personne.`,
  cannotJumpIn: 'Il faut avoir la même carte. Si votre tour vient, vous la poserez alors.',
  askStacking: (card: string, player: number): string =>
    `Carte posée : ${card}. Joueur ${player}, tapez ${player} pour surenchérir, ou Entrée pour piocher.`,
  cannotStack: 'Seul ce joueur peut surenchérir, et il lui faut une carte du même symbole.',
  askJumpIn: (card: string): string => `Voulez-vous intercepter avec ${card} : « oui » ou « non » ?`,
  askColour: (colours: readonly string[]): string => `Quelle couleur : ${listed(colours, 'ou')} ?`,
  askTarget: (numbers: readonly string[]): string =>
    `Avec quel joueur échanger votre main : ${listed(numbers, 'ou')} ?`,
  draw: (count: number): string => (count > 0 ? `piocher ${count} cartes` : 'piocher'),
  swapWith: (number: number): string => `échange avec le joueur ${number}`,
};

export type MoveMessages = Readonly<typeof french>;

const ENGLISH_TACTICS: Readonly<Record<Tactic, string>> = {
  'same-symbol': 'same-symbol (the same symbol, to change colour)',
  'same-colour': 'same-colour (the same colour, the card worth most points)',
  effects: 'effects (cards with effects first)',
  'any-card': 'any-card (any card at all)',
};

const ENGLISH_CAUSES: Readonly<Record<Cause, string>> = {
  threat: 'The next player has two cards or fewer',
  'better-colour': 'A change of colour pays',
  calm: 'There is no hurry',
};

const english: MoveMessages = {
  refusals: {
    'no-move-expected': () => 'No move is expected.',
    'not-in-hand': ({ card }, text) => `You have no ${text.card(card)}.`,
    'no-match': ({ card, top }, text) =>
      `${text.card(card)} does not go on ${text.card(top)}: match its colour or its symbol.`,
    'no-bluffing': () => 'You hold the colour in force: this +4 would be a bluff, which is forbidden here.',
    'wrong-colour-choice': () => 'A colour is named with a Wild or a +4, and only then.',
    'wrong-target': () => 'Only a 7 that swaps hands names a player, who must be an opponent.',
    'call-not-due': () => 'UNO is only called with your last card but one.',
    'nobody-to-catch': () => 'Nobody has just forgotten to call UNO.',
    'nothing-to-challenge': () => 'There is no +4 that you can challenge.',
    'must-name-colour': () => 'First name the colour of the Wild that was turned up.',
    'must-draw-first': () => 'You may only pass after drawing: type "draw".',
    'must-play': () => 'You can play a card, and here you must.',
    'nothing-to-draw': () => 'There is nothing left to draw.',
    'already-drawn': () => 'You have already drawn this turn.',
    'only-drawn-card': ({ card }, text) => `Only the card that you drew, ${text.card(card)}, may be played.`,
    'catch-or-pass': () => 'Answer first: "catch" or "no".',
    'twin-or-pass': ({ card }, text) => `Only ${text.card(card)} can jump in. Otherwise, type "no".`,
    'must-answer': ({ penalty }) => `That does not answer the penalty: "draw" takes the ${penalty} cards.`,
  },
  reasons: {
    chance: () => 'Picked at random.',
    'last-resort': () => 'For want of anything better.',
    'forgotten-call': () => 'UNO was not called.',
    suspicion: () => 'With so many cards, that player may well have held the colour.',
    'best-colour': () => 'It is the most promising colour.',
    tactic: ({ tactic }) => `Strategy ${ENGLISH_TACTICS[tactic]}.`,
    adapted: ({ tactic, cause }) => `${ENGLISH_CAUSES[cause]}: strategy ${ENGLISH_TACTICS[tactic]}.`,
    'play-again': () => 'With two players, this card gives another turn.',
    hinder: () => 'This card costs the next player their turn.',
    'lacking-colour': () => 'The next player drew on this colour, and probably still lacks it.',
    'best-prospects': () => 'It is the move that best prepares the next ones.',
  },
  moves: { pass: 'pass', keep: 'keep it', catch: 'catch', challenge: 'challenge', bluff: 'a bluff' },
  offers: { draw: '"draw" (d)', pass: '"pass"', challenge: '"challenge"' },
  askCall: 'That leaves you one card. Do you call it: "uno" or "no"?',
  askCatch: 'A player is down to one card and has not called UNO: "catch" or "no"?',
  callReminder: 'Remember to call "uno".',
  offerCard: (example) => `a card (${example})`,
  askTurn: (offers, canPlay) => `${canPlay ? 'Type' : 'No card fits: type'} ${listed(offers, 'or')}.`,
  askAnswer: (penalty, offers) => `+${penalty} for you: ${listed(offers, 'or')}?`,
  askDrawn: (card, mayKeep) =>
    mayKeep ? `Do you play your ${card}: "yes" or "no"?` : `You must play your ${card}: "yes".`,
  askTable: (card) => `Card played: ${card}. Who jumps in? Type your player number, or Enter for nobody.`,
  cannotJumpIn: 'It takes the very same card. If your turn is next, play it then.',
  askStacking: (card, player) =>
    `Card played: ${card}. Player ${player}, type ${player} to stack on it, or Enter to draw.`,
  cannotStack: 'Only that player can stack, and it takes a card with the same symbol.',
  askJumpIn: (card) => `Do you jump in with your ${card}: "yes" or "no"?`,
  askColour: (colours) => `Which colour: ${listed(colours, 'or')}?`,
  askTarget: (numbers) => `With which player do you swap hands: ${listed(numbers, 'or')}?`,
  draw: (count) => (count > 0 ? `draw ${count} cards` : 'draw'),
  swapWith: (number) => `swapping with player ${number}`,
};

export const MOVE_MESSAGES = translated<MoveMessages>({ fr: french, en: english });
