/** What a jury asks, in the order in which the site lists it. */
const french = {
  newPlant: {
    question: 'Que faut-il écrire pour ajouter une plante ?',
    answer:
      'Une entrée dans `src/model/pvz/dayAlmanac.ts`, avec ses chiffres et son `PlantBehaviour`, puis son nom et son dessin dans la vue. Le menu et les sauvegardes la trouvent dans le `Registry`.',
  },
  camera: {
    question: "Pourquoi la caméra n'est-elle pas un objet de la scène ?",
    answer:
      'La scène est le modèle, qui doit tourner sans écran. `Camera` ne change aucune règle : elle convertit les unités du monde en pixels, et appartient donc à la vue.',
  },
  biting: {
    question: 'Que devient un zombie dont on arrache la plante ?',
    answer:
      "Il repart. Un `Zombie` ne retient aucune cible : à chaque pas il regarde ce qui pousse sur sa case, et marche s'il n'y a rien.",
  },
  speed: {
    question: 'En accéléré, un pois peut-il traverser un zombie ?',
    answer: "Non. Le pas ne s'allonge jamais : `GameLoop` en demande davantage, et la partie reste la même.",
  },
  saves: {
    question: 'Comment les images sont-elles sauvegardées ?',
    answer:
      'Elles ne le sont pas. Un `GameMemento` ne contient que des noms et des nombres, et `Resources` retrouve chaque image par son nom.',
  },
};

const english: typeof french = {
  newPlant: {
    question: 'What does it take to add a plant?',
    answer:
      'An entry in `src/model/pvz/dayAlmanac.ts`, with its figures and its `PlantBehaviour`, then its name and its drawing in the view. The menu and the saves find it in the `Registry`.',
  },
  camera: {
    question: 'Why is the camera not an object of the scene?',
    answer:
      'The scene is the model, which must run with no screen. `Camera` changes no rule: it turns world units into pixels, so it belongs to the view.',
  },
  biting: {
    question: 'What becomes of a zombie whose plant is dug up?',
    answer:
      'It walks on. A `Zombie` remembers no target: at each tick it looks at what grows on its tile, and walks if nothing does.',
  },
  speed: {
    question: 'At speed, can a pea go through a zombie?',
    answer: 'No. A tick never gets longer: `GameLoop` asks for more of them, and the game stays the same.',
  },
  saves: {
    question: 'How are the pictures saved?',
    answer:
      'They are not. A `GameMemento` holds only names and numbers, and `Resources` finds each picture by its name.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
