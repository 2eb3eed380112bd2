import type { QuestionMessages } from './QuestionMessages.js';

export const french: QuestionMessages = {
  stateOrStrategy: {
    question: 'State et Strategy ont le même diagramme. Où est la différence ?',
    answer:
      "Dans celui qui choisit. Une phase nomme elle-même la suivante, plusieurs fois par tour : voyez `PlacementPhase.advance`. Une stratégie est choisie du dehors, par `--players`, et ignore qu'il en existe d'autres. La phase dit ce qui est permis ; la stratégie choisit parmi ce qui est permis.",
  },
  whoCallsWhom: {
    question: "Dans votre MVC, qui a le droit d'appeler qui ?",
    answer:
      "Le contrôleur appelle le modèle et la vue. La vue lit le modèle par `ReadonlyGame`, qui n'a aucune méthode pour jouer. Le modèle n'importe ni l'un ni l'autre : il notifie un `Observer`, sans savoir que c'est une vue. `npm run layers` échoue si une importation va dans le mauvais sens.",
  },
  singleton: {
    question: "Pourquoi n'y a-t-il pas de Singleton statique ?",
    answer:
      "Parce que plusieurs parties vivent en même temps : `RecordedMatch.playAll` essaie une saisie sur une copie, et `PowerTrial` essaie les pouvoirs sur une partie imaginée. Un `Board` statique les mélangerait. Les services, eux, sont bien uniques, mais c'est le conteneur qui y veille, et un test peut les remplacer.",
  },
  newElement: {
    question: 'Comment ajouteriez-vous un élément, la Glace par exemple ?',
    answer:
      "J'ajoute un membre à `Affinity`, je le place dans `ELEMENTS`, et j'écris dans `beats` qui il bat et qui le bat. Le compilateur réclame alors ce qui manque : son nom dans chaque langue (`BoardMessages`) et sa couleur (`CardText`). Il reste à corriger la phrase des règles. Ni `Pokemon`, ni les phases, ni les stratégies ne changent.",
  },
  newPower: {
    question: 'Et un nouveau pouvoir ?',
    answer:
      "Une sous-classe de `Power`, comme `KamikazePower`, qui déclare ce qu'il faut choisir et ce qui arrive ensuite. Puis une ligne dans `src/model/pookemon/full/powers/catalogue.ts`, et ses phrases, que le compilateur réclame. Les coups légaux et la saisie découlent de ses `Selection`, et l'ordinateur l'essaie comme les autres.",
  },
  noSubclass: {
    question: 'Pourquoi pas une sous-classe de Pokémon par élément ?',
    answer:
      "Les éléments n'ont pas de comportement propre : une fonction, `matchup`, suffit à dire qui bat qui. Et l'affinité change en cours de partie, avec `EtherEffect` et `LeadEffect`, alors qu'un objet ne change pas de classe. Il en va de même du pouvoir, que `UsurpationPower` fait passer d'un Pokémon à un autre.",
  },
  powerOrEffect: {
    question: 'Pourquoi séparer pouvoirs et effets ?',
    answer:
      'Un `Power` est une action de celui qui le détient. Un `Effect` est ce qui en reste sur la cible, qui peut être un ennemi, et survit au lanceur. `KamikazePower` ne laisse aucun effet ; `BerserkPower` pose un `BerserkEffect`. Seuls les effets sont des décorateurs.',
  },
  cheating: {
    question: "L'ordinateur peut-il voir ma main ?",
    answer:
      "Non. `Match.consult` ne lui donne qu'une `PookemonSeatView`, où la main adverse n'est qu'un nombre. Pour prévoir, il appelle `PookemonSeatView.imagine`, qui remplace les cartes cachées par un nouveau tirage. Un test change ces cartes, et vérifie qu'aucune stratégie ne change de coup.",
  },
  refusals: {
    question: 'Pourquoi un coup illégal ne lève-t-il pas une exception ?',
    answer:
      'Se tromper de cible est un cas normal du jeu. `PookemonGame.play` rend donc un `PookemonRefusal`, sans rien modifier, et la vue doit avoir une phrase pour chaque refus, sinon elle ne compile pas. Les exceptions signalent les bogues, comme une stratégie qui joue un coup illégal dans `Match.playWith`.',
  },
  diamonds: {
    question: 'Composition ou agrégation : comment avez-vous choisi ?',
    answer:
      "Par la durée de vie. Un `Player` crée son `Field` et ses trois `Pile`, qui disparaissent avec lui : losange plein. Un `Pokemon` passe de la pioche à la main, au terrain, puis à la défausse, et n'appartient à aucun d'eux : losange creux. Le diagramme est généré à partir du code, et ne peut pas s'en écarter.",
  },
  chance: {
    question: 'Comment teste-t-on un jeu de hasard ?',
    answer:
      "Tout le hasard vient d'un `Random`, né d'une graine : la même graine et les mêmes coups redonnent la même partie. Le test d'une règle pose quelques Pokémon connus, joue un coup et vérifie une chose. Une autre suite joue des parties entières, et contrôle après chaque coup ce qui doit toujours rester vrai.",
  },
  weaknesses: {
    question: 'Que reprochez-vous à votre conception ?',
    answer:
      "Un effet d'un genre nouveau ajoute une question à `Traits`, donc modifie `Effect` et `InnateTraits`. `Board` et `Player` offrent aux phases et aux pouvoirs bien des méthodes publiques, que seule la façade `PookemonGame` protège. Enfin, le code commun à tous les jeux est générique, et se lit moins bien que celui des règles.",
  },
};
