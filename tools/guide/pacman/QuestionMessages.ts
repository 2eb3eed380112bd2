/** What a jury asks, in the order in which the site lists it. */
const french = {
  twoMachines: {
    question: 'Pourquoi un fantôme a-t-il deux machines à états ?',
    answer:
      "Son mode et sa place varient séparément : il peut être bleu en attendant, ou mort en sortant. Une seule machine demanderait jusqu'à vingt états, là où `GhostMode` en a cinq et `PenStage` quatre.",
  },
  speed: {
    question: 'Pourquoi le jeu ne va-t-il pas plus vite sur un écran à 144 Hz ?',
    answer:
      "Le modèle ne connaît que des pas de temps fixes. `GameLoop` convertit le temps écoulé en pas entiers, et reporte le reste à l'image suivante.",
  },
  integers: {
    question: 'Pourquoi garder les positions en centièmes de pixel ?',
    answer:
      'Toutes les vitesses sont des nombres entiers de centièmes. Avec des entiers, `AbstractActor` teste « exactement au centre » par une égalité, et une rediffusion est la même sur toute machine.',
  },
  board: {
    question: "Qu'est devenue la longue interface Board du sujet ?",
    answer:
      "`Board` n'a que les méthodes de l'étape 1, et chaque étape l'étend par une interface. Un plateau ne connaît que l'ordre d'une image : chaque règle est une `BoardPart`.",
  },
  joystick: {
    question: 'Les règles oublient un virage manqué. Pourquoi maintenir une touche fonctionne-t-il ?',
    answer:
      '`VisualController` redemande la direction à chaque image, tant que la touche est enfoncée. La règle est intacte.',
  },
};

const english: typeof french = {
  twoMachines: {
    question: 'Why does a ghost have two state machines?',
    answer:
      'Its mode and its place vary apart: it can be blue while it waits, or dead while it leaves. One machine would need up to twenty states, where `GhostMode` has five and `PenStage` four.',
  },
  speed: {
    question: 'Why is the game no faster on a 144 Hz screen?',
    answer:
      'The model knows only ticks. `GameLoop` turns the time that really passed into whole ticks, and carries the rest over to the next frame.',
  },
  integers: {
    question: 'Why are positions kept in hundredths of a pixel?',
    answer:
      'Every speed is a whole number of hundredths. With integers, `AbstractActor` can test "exactly on the centre" by equality, and a replay is the same on every machine.',
  },
  board: {
    question: "What became of the assignment's long Board interface?",
    answer:
      '`Board` has only the methods of step 1, and each step extends it with an interface. A board knows only the order of a frame: each rule is a `BoardPart`.',
  },
  joystick: {
    question: 'The rules forget a turn that fails. Why does holding a key work?',
    answer:
      '`VisualController` asks again at each frame, for as long as the key is held. The rule is untouched.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
