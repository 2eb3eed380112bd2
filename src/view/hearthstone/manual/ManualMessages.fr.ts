import type { ManualMessages } from './ManualMessages.js';

export const french: ManualMessages = {
  welcome: 'Réduisez le héros adverse à 0 PV. « aide NOM » explique une carte.',
  moves: [
    ['2', 'Joue la carte 2 de votre main ; « yeti » la joue par son nom.'],
    ['2 e1', 'Lance le sort 2 sur le serviteur ennemi e1, ou allié a1.'],
    ['p', 'Utilise le pouvoir du héros ; celui du Mage a une cible : p h.'],
    ['a1 e2', "Votre serviteur a1 attaque l'ennemi e2 ; « a1 h », le héros."],
    ['yeti soldat', 'De même, par leurs noms. Si la cible manque, elle est demandée.'],
    ['tous', 'Tous vos serviteurs prêts attaquent le héros adverse.'],
    ['fin', 'Termine le tour.'],
    ['aide NOM', 'Explique une carte, un héros ou un mot-clé ; « aide cartes ».'],
  ],
  about: {
    assignment: 'Les règles du sujet (par défaut).',
    original: 'Celles du vrai jeu, là où le sujet en diffère.',
    'no-strike-back': 'La lecture la plus étroite du sujet.',
    expert: "Essaie ses coups sur une copie du jeu, et gagne dès qu'il le peut.",
    random: "Joue au hasard, tant qu'il lui reste un coup qui a un effet.",
    heroes:
      "Les héros, dans l'ordre des joueurs : mage, paladin ou guerrier. Un joueur sans héros choisit le sien. Un héros fixé par un scénario ne change pas.",
    'turn-limit':
      'Match nul après ce nombre de tours ; 0 pour aucune limite. Par défaut : 0, et 89 dans simulate.',
    turns: 'Tours',
    health: 'PV du vainqueur',
  },
  rulesTitle: 'Règles du mini HearthStone',
  rules: [
    ['But', "Réduire le héros adverse de 30 PV à 0. L'armure se perd d'abord."],
    ['Début', 'Le premier joueur, tiré au sort, a 3 cartes ; le second, 4.'],
    [
      'Un tour',
      "Votre mana augmente de 1 (10 au plus) et se remplit, et vous piochez une des 8 cartes de votre héros. Jouez des cartes, le pouvoir (une fois) et des attaques, dans l'ordre voulu.",
    ],
    [
      'Serviteurs',
      "3/2 se lit 3 d'attaque et 2 PV. Chacun attaque une fois par tour, à partir du tour qui suit son arrivée. Un serviteur attaqué riposte.",
    ],
  ],
  departures: {
    original:
      "7 serviteurs au plus, un serviteur à 0 d'attaque n'attaque pas, le Chef de raid ne profite pas de son aura, le Sanglier a Charge, et la Boule de feu peut viser un allié.",
    'no-strike-back': 'Un serviteur attaqué ne riposte pas.',
  },
  cardsTitle: 'Cartes',
  whereCardsAre: '« aide cartes » donne la liste des cartes.',
  common: 'Tous',
  token: 'Jamais pioché',
};
