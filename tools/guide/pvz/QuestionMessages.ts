/** What a jury asks, in the order in which the site lists it. */
const french = {
  newPlant: {
    question: 'Que faut-il écrire pour ajouter une plante ?',
    answer:
      'Un nom dans `src/model/pvz/names.ts`, une entrée avec ses chiffres et son `PlantBehaviour`, ses textes et son dessin. Le compilateur réclame les textes et le dessin, et le menu la trouve dans le `Registry`.',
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

const english: typeof french = {
  newPlant: {
    question: 'What does it take to add a plant?',
    answer:
      'A name in `src/model/pvz/names.ts`, an entry with its figures and its `PlantBehaviour`, its words and its drawing. The compiler demands the words and the drawing, and the menu finds it in the `Registry`.',
  },
  camera: {
    question: 'Why is the camera not an object of the scene?',
    answer:
      'The scene is the model, which must run with no screen. `Camera` changes no rule: it turns world units into pixels, so it belongs to the view.',
  },
  biting: {
    question: 'What becomes of a zombie whose plant is dug up?',
    answer:
      'It walks on. `Bite` remembers no target: it looks at what grows under the zombie, and leaves the tick to the next behaviour if nothing does.',
  },
  speed: {
    question: 'At ×20, can a pea go through a zombie?',
    answer:
      'No. A tick never gets longer: `GameLoop` asks for twenty times as many, and the game is the same as at ×1.',
  },
  saves: {
    question: 'How are the pictures saved?',
    answer:
      'They are not. A `Snapshot` holds only names and numbers; the view works out each `Sprite` from them, and `TextureCache` paints it again.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
