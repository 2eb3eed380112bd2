import type { Cause, Tactic } from '../../../model/uno/Reason.js';
import { listed } from '../../core/text/grammar.js';
import type { MoveMessages } from './MoveMessages.js';

const TACTICS: Readonly<Record<Tactic, string>> = {
  'same-symbol': 'same-symbol (même symbole, pour changer de couleur)',
  'same-colour': 'same-colour (même couleur, la carte la plus chère)',
  effects: "effects (les cartes à effet d'abord)",
  'any-card': "any-card (n'importe quelle carte)",
};

const CAUSES: Readonly<Record<Cause, string>> = {
  threat: 'Le joueur suivant a deux cartes au plus',
  'better-colour': 'Changer de couleur est avantageux',
  calm: 'Rien ne presse',
};

export const french: MoveMessages = {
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
  },
  reasons: {
    chance: () => 'Coup tiré au hasard.',
    'last-resort': () => 'Faute de mieux.',
    'forgotten-call': () => "UNO n'a pas été annoncé.",
    suspicion: () => 'Avec autant de cartes, ce joueur avait peut-être la couleur.',
    'best-colour': () => "C'est la couleur la plus avantageuse.",
    tactic: ({ tactic }) => `Stratégie ${TACTICS[tactic]}.`,
    adapted: ({ tactic, cause }) => `${CAUSES[cause]} : stratégie ${TACTICS[tactic]}.`,
    'play-again': () => 'À deux, cette carte fait rejouer.',
    hinder: () => 'Cette carte prive le joueur suivant de son tour.',
    'lacking-colour': () => 'Le joueur suivant a pioché sur cette couleur : elle lui manque sans doute.',
    'best-prospects': () => "C'est le coup qui prépare le mieux les suivants.",
  },
  moves: { pass: 'passer', keep: 'garder', catch: 'contre-UNO', challenge: 'contester', bluff: 'bluff' },
  offers: { draw: '« piocher » (p)', pass: '« passer »', challenge: '« contester »' },
  askCall: "Il ne vous restera qu'une carte. Une annonce : « uno » ou « non » ?",
  askCatch: "Un joueur n'a plus qu'une carte et n'a rien annoncé : « contre » ou « non » ?",
  callReminder: 'Pensez à « uno ».',
  offerCard: (example) => `une carte (${example})`,
  askTurn: (offers, canPlay) =>
    `${canPlay ? 'Tapez' : 'Aucune carte ne convient : tapez'} ${listed(offers, 'ou')}.`,
  askAnswer: (penalty, offers) => `+${penalty} pour vous : ${listed(offers, 'ou')} ?`,
  askDrawn: (card, mayKeep) =>
    mayKeep ? `Voulez-vous poser ${card} : « oui » ou « non » ?` : `Vous devez poser ${card} : « oui ».`,
  askJumpIn: (card) => `Voulez-vous intercepter avec ${card} : « oui » ou « non » ?`,
  askColour: (colours) => `Quelle couleur : ${listed(colours, 'ou')} ?`,
  askTarget: (numbers) => `Avec quel joueur échanger votre main : ${listed(numbers, 'ou')} ?`,
  draw: (count) => (count > 0 ? `piocher ${count} cartes` : 'piocher'),
  swapWith: (number) => `échange avec le joueur ${number}`,
};
