import type { ManualMessages } from './ManualMessages.js';

export const french: ManualMessages = {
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
  ],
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
  },
  rulesTitle: 'Règles du UNO',
  variantsTitle: 'Variantes en vigueur',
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
  ],
};
