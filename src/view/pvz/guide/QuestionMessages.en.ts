import type { QuestionMessages } from './QuestionMessages.js';

export const english: QuestionMessages = {
  newPlant: {
    question: 'What does it take to add a plant?',
    answer:
      'A name in `PlantName`, an entry with its figures and its `PlantBehaviour`, its words and its drawing. The compiler demands the words and the drawing, and the menu finds it in the `Registry`.',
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
