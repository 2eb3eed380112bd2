import type { QuestionMessages } from './QuestionMessages.js';

export const french: QuestionMessages = {
  stateOrStrategy: {
    question: 'State et Strategy ont le même diagramme. Où est la différence ?',
    answer:
      "Dans celui qui choisit. Une phase désigne elle-même la suivante, plusieurs fois par tour : voyez `PlacementPhase.advance`. Une stratégie est choisie du dehors, dans le module d'Inversify, et ignore qu'il en existe d'autres. La phase dit ce qui est permis ; la stratégie choisit parmi ce qui est permis.",
  },
  whoCallsWhom: {
    question: "Dans votre MVC, qui a le droit d'appeler qui ?",
    answer:
      "Le contrôleur appelle le modèle et la vue. La vue lit le modèle par un `Viewpoint`, qui n'a aucune méthode pour jouer. Le modèle n'importe ni l'un ni l'autre : il notifie un `Observer`, sans savoir que c'est une vue.",
  },
  singleton: {
    question: "Pourquoi n'y a-t-il pas de Singleton statique ?",
    answer:
      "Parce que chaque test crée sa propre partie, avec ses propres cartes : un `Board` statique les mélangerait. Dans le programme, il n'y a bien qu'un `Game`, mais c'est le conteneur d'Inversify qui y veille, et un test peut remplacer ce qu'il veut.",
  },
  newElement: {
    question: 'Comment ajouteriez-vous un élément, la Glace par exemple ?',
    answer:
      "J'ajoute une constante à `Element`, et je la place dans `Element.CYCLE` : elle bat celui qui la suit. Puis je lui donne son nom français dans `PokemonText`. La fabrique et l'écran lisent ce cycle ; ni `Pokemon`, ni les phases, ni les stratégies ne changent.",
  },
  newPower: {
    question: 'Et un nouveau pouvoir ?',
    answer:
      "Une sous-classe de `Power`, comme `KamikazePower`, qui déclare ses questions et ce qui arrive ensuite. Puis une ligne dans `src/model/pookemon/powers/first/firstPowers.ts`, et ses phrases, que le compilateur réclame. La saisie et les choix de l'ordinateur découlent de chaque `Question`.",
  },
  noSubclass: {
    question: 'Pourquoi pas une sous-classe de Pokémon par élément ?',
    answer:
      "Un Pokémon a un élément, il n'en est pas un. Tous attaquent de la même façon : seul le bonus change, et `Element.bonusAgainst` le donne. Quatre sous-classes répéteraient ce calcul, et un objet ne pourrait plus changer d'élément.",
  },
  powerOrEffect: {
    question: 'Pourquoi séparer pouvoirs et effets ?',
    answer:
      'Un `Power` est une action de celui qui le détient. Un `Effect` est ce qui en reste sur la cible, qui peut être un ennemi. `KamikazePower` ne laisse aucun effet ; `BerserkPower` pose un `BerserkEffect`. Seuls les effets sont des décorateurs.',
  },
  cheating: {
    question: "L'ordinateur peut-il voir ma main ?",
    answer:
      "Non. Une `PlayerStrategy` ne reçoit ni le plateau ni la partie : seulement sa propre main, ses attaquants, puis leurs cibles. Et c'est la phase qui joue sa réponse, après les mêmes vérifications que pour un coup tapé : voyez `AttackPhase.playWith`.",
  },
  refusals: {
    question: 'Que se passe-t-il quand un coup est illégal ?',
    answer:
      "La phase lève `IllegalMove` avant de rien modifier. L'exception porte un `Refusal`, et aucune phrase. `MoveController.obey` l'attrape, et la vue doit avoir une phrase pour chaque refus, sinon elle ne compile pas.",
  },
  diamonds: {
    question: 'Composition ou agrégation : comment avez-vous choisi ?',
    answer:
      "Par la durée de vie. Un `Player` crée son `Field` et ses trois `Pile`, qui disparaissent avec lui : losange plein. Un `Pokemon` passe de la pioche à la main, au terrain, puis à la défausse, et n'appartient à aucun d'eux : losange creux.",
  },
  chance: {
    question: 'Comment teste-t-on un jeu de hasard ?',
    answer:
      "Tout le hasard d'une partie vient d'un objet `Chance`, né d'une graine : la même graine et les mêmes coups redonnent la même partie. Le test d'une règle s'en passe : il pose quelques Pokémon connus, joue un coup et vérifie une chose.",
  },
  weaknesses: {
    question: 'Que reprochez-vous à votre conception ?',
    answer:
      "`Board` et `Player` offrent aux phases bien des méthodes publiques, qui ne vérifient pas à qui est le tour : seule la façade `Game` les protège. Et `Referee.canReach` répond toujours oui : c'est un point d'extension, dont le jeu de base n'a pas l'usage.",
  },
};
