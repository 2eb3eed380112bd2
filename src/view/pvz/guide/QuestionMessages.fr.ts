import type { QuestionMessages } from './QuestionMessages.js';

export const french: QuestionMessages = {
  newPlant: {
    question: 'Que faut-il écrire pour ajouter une plante ?',
    answer:
      'Un nom dans `PlantName`, une entrée avec ses chiffres et son `PlantBehaviour`, ses textes et son dessin. Le compilateur réclame les textes et le dessin, et le menu la trouve dans le `Registry`.',
  },
  camera: {
    question: "Pourquoi la caméra n'est-elle pas un objet de la scène ?",
    answer:
      'La scène est le modèle, qui doit tourner sans écran. `Camera` ne change aucune règle : elle convertit les unités du monde en pixels, et appartient donc à la vue.',
  },
  biting: {
    question: 'Que devient un zombie dont on arrache la plante ?',
    answer:
      "Il repart. `Bite` ne retient aucune cible : elle regarde ce qui pousse sous le zombie, et laisse le pas au comportement suivant s'il n'y a plus rien.",
  },
  speed: {
    question: 'À ×20, un pois peut-il traverser un zombie ?',
    answer:
      "Non. Le pas ne s'allonge jamais : `GameLoop` en demande vingt fois plus, et la partie est la même qu'à ×1.",
  },
  saves: {
    question: 'Comment les images sont-elles sauvegardées ?',
    answer:
      'Elles ne le sont pas. Un `Snapshot` ne contient que des noms et des nombres ; la vue en déduit chaque `Sprite`, et `TextureCache` le repeint.',
  },
};
