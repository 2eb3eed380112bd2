import type { PookemonRefusal } from '../../../../model/pookemon/full/PookemonRefusal.js';
import type { Reason } from '../../../../model/pookemon/full/Reason.js';
import { translated } from '../../../core/Language.js';
import { listed } from '../../../core/text/grammar.js';
import type { Sentences } from '../../../core/text/tell.js';
import { POWER_PLAY_MESSAGES } from '../powers/PowerPlayMessages.js';

/** How moves are asked for, described, refused and justified. */
const french = {
  refusals: {
    'no-move-expected': () => "Ce coup n'est pas attendu.",
    'must-place': () => "Placez d'abord un Pokémon sur chaque emplacement vide.",
    'placement-over': () => "Ce n'est plus le moment de placer un Pokémon.",
    'not-in-hand': ({ name }) => `${name} n'est plus dans votre main.`,
    'no-attacker': ({ slot }) => `Votre emplacement ${slot + 1} est vide.`,
    'no-target': ({ slot }) => `L'emplacement adverse ${slot + 1} est vide.`,
    'already-attacked': ({ name }) => `${name} a déjà attaqué pendant ce tour.`,
    ...POWER_PLAY_MESSAGES.fr.refusals,
  } satisfies Sentences<PookemonRefusal>,
  reasons: {
    chance: () => 'Coup tiré au hasard.',
    'hand-order': () => "C'est la première carte de la main.",
    'no-attack-left': () => "Aucune attaque n'est possible.",
    'weakest-target': ({ hasAdvantage, isTied }) =>
      (hasAdvantage
        ? "C'est la plus faible des cibles sur lesquelles il a l'avantage"
        : "Il n'a l'avantage sur personne : c'est la cible la plus faible") +
      (isTied ? ', tirée au sort entre les ex æquo.' : '.'),
    'best-matchup': () => "C'est la carte qui pèse le plus face à ces adversaires.",
    decoy: () => "Cette carte attirera les coups à la place d'un allié plus fort.",
    'best-plan': ({ threat, eliminates }) =>
      `Le meilleur plan pour ce tour ${eliminates ? 'élimine' : 'affaiblit'} cette cible, qui inflige ${threat} par attaque en moyenne.`,
    'helpful-power': () => "C'est le pouvoir qui devrait améliorer le plus la position.",
    'best-pick': () => "C'est le choix qui devrait donner le meilleur résultat.",
  } satisfies Sentences<Reason>,
  endTurn: 'fin du tour',
  askPlacement: (count: number): string =>
    count === 1
      ? 'Placez un Pokémon de votre main : tapez son numéro ou son nom.'
      : `Placez ${count} Pokémon de votre main : tapez leurs numéros ou leurs noms.`,
  askAttack: (example: string): string => `Attaquez : attaquant, cible (${example}), « tous N » ou « fin ».`,
  askTarget: (attacker: string, targets: readonly string[]): string =>
    `Cible pour ${attacker} : ${listed(targets, 'ou')} ?`,
  place: (name: string): string => `placer ${name}`,
  attack: (attacker: string, target: string): string => `${attacker} attaque ${target}`,
};

export type MoveMessages = Readonly<typeof french>;

const english: MoveMessages = {
  refusals: {
    'no-move-expected': () => 'No such move is expected.',
    'must-place': () => 'First place a Pokémon on each empty slot.',
    'placement-over': () => 'It is too late to place a Pokémon.',
    'not-in-hand': ({ name }) => `${name} is no longer in your hand.`,
    'no-attacker': ({ slot }) => `Your slot ${slot + 1} is empty.`,
    'no-target': ({ slot }) => `The opponent's slot ${slot + 1} is empty.`,
    'already-attacked': ({ name }) => `${name} has already attacked this turn.`,
    ...POWER_PLAY_MESSAGES.en.refusals,
  },
  reasons: {
    chance: () => 'Picked at random.',
    'hand-order': () => 'It is the first card of the hand.',
    'no-attack-left': () => 'No attack is possible.',
    'weakest-target': ({ hasAdvantage, isTied }) =>
      (hasAdvantage
        ? 'It is the weakest of the targets over which the attacker has the advantage'
        : 'The attacker has no advantage, and this is the weakest target') +
      (isTied ? '; the tie was broken at random.' : '.'),
    'best-matchup': () => 'It is the card that does best against these enemies.',
    decoy: () => 'This card will draw the blows away from a stronger ally.',
    'best-plan': ({ threat, eliminates }) =>
      `The best plan for this turn ${eliminates ? 'eliminates' : 'weakens'} this target, which deals ${threat} an attack on average.`,
    'helpful-power': () => 'It is the power that should improve the position most.',
    'best-pick': () => 'It is the pick that should turn out best.',
  },
  endTurn: 'end the turn',
  askPlacement: (count) =>
    count === 1
      ? 'Place a Pokémon from your hand: type its number or its name.'
      : `Place ${count} Pokémon from your hand: type their numbers or their names.`,
  askAttack: (example) => `Attack: attacker, target (${example}), "all N" or "end".`,
  askTarget: (attacker, targets) => `Target for ${attacker}: ${listed(targets, 'or')}?`,
  place: (name) => `place ${name}`,
  attack: (attacker, target) => `${attacker} attacks ${target}`,
};

export const MOVE_MESSAGES = translated<MoveMessages>({ fr: french, en: english });
