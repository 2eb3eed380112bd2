import type { Cause, Tactic } from '../../../model/uno/Reason.js';
import { listed } from '../../core/text/grammar.js';
import type { MoveMessages } from './MoveMessages.js';

const TACTICS: Readonly<Record<Tactic, string>> = {
  'same-symbol': 'same-symbol (the same symbol, to change colour)',
  'same-colour': 'same-colour (the same colour, the card worth most points)',
  effects: 'effects (cards with effects first)',
  'any-card': 'any-card (any card at all)',
};

const CAUSES: Readonly<Record<Cause, string>> = {
  threat: 'The next player has two cards or fewer',
  'better-colour': 'A change of colour pays',
  calm: 'There is no hurry',
};

export const english: MoveMessages = {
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
    tactic: ({ tactic }) => `Strategy ${TACTICS[tactic]}.`,
    adapted: ({ tactic, cause }) => `${CAUSES[cause]}: strategy ${TACTICS[tactic]}.`,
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
  askJumpIn: (card) => `Do you jump in with your ${card}: "yes" or "no"?`,
  askColour: (colours) => `Which colour: ${listed(colours, 'or')}?`,
  askTarget: (numbers) => `With which player do you swap hands: ${listed(numbers, 'or')}?`,
  draw: (count) => (count > 0 ? `draw ${count} cards` : 'draw'),
  swapWith: (number) => `swapping with player ${number}`,
};
