import { listed } from '../../../core/text/grammar.js';
import { french as powers } from '../powers/PowerPlayMessages.fr.js';
import type { MoveMessages } from './MoveMessages.js';

export const french: MoveMessages = {
  refusals: {
    'no-move-expected': () => "Ce coup n'est pas attendu.",
    'must-place': () => "Placez d'abord un Pokémon sur chaque emplacement vide.",
    'placement-over': () => "Ce n'est plus le moment de placer un Pokémon.",
    'not-in-hand': ({ name }) => `${name} n'est plus dans votre main.`,
    'no-attacker': ({ slot }) => `Votre emplacement ${slot + 1} est vide.`,
    'no-target': ({ slot }) => `L'emplacement adverse ${slot + 1} est vide.`,
    'already-attacked': ({ name }) => `${name} a déjà attaqué pendant ce tour.`,
    ...powers.refusals,
  },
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
  },
  endTurn: 'fin du tour',
  askPlacement: (count) =>
    count === 1
      ? 'Placez un Pokémon de votre main : tapez son numéro ou son nom.'
      : `Placez ${count} Pokémon de votre main : tapez leurs numéros ou leurs noms.`,
  askAttack: (example) => `Attaquez : l'attaquant puis sa cible (${example}), ou « fin ».`,
  askTarget: (attacker, targets) => `Cible pour ${attacker} : ${listed(targets, 'ou')} ?`,
  place: (name) => `placer ${name}`,
  attack: (attacker, target) => `${attacker} attaque ${target}`,
};
