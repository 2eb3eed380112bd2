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
      'Toutes les vitesses sont des nombres entiers de centièmes. Avec des entiers, `Actor` teste « exactement au centre » par une égalité, et une rediffusion est la même sur toute machine.',
  },
  board: {
    question: "Qu'est devenue la longue interface Board du sujet ?",
    answer:
      "`Board` garde l'ordre d'une image. Les chiffres sont allés dans `Level`, les compteurs dans `GhostHouse`, les horloges dans `Timetable` et `Fright`, les points dans `Scoreboard`.",
  },
  joystick: {
    question: 'Les règles oublient un virage manqué. Pourquoi maintenir une touche fonctionne-t-il ?',
    answer:
      '`Joystick`, dans le contrôleur, redemande tant que la touche est enfoncée. La règle est intacte, et la sauvegarde contient chaque demande.',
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
      'Every speed is a whole number of hundredths. With integers, `Actor` can test "exactly on the centre" by equality, and a replay is the same on every machine.',
  },
  board: {
    question: "What became of the assignment's long Board interface?",
    answer:
      '`Board` keeps the order of a frame. The figures went to `Level`, the counters to `GhostHouse`, the clocks to `Timetable` and `Fright`, and the points to `Scoreboard`.',
  },
  joystick: {
    question: 'The rules forget a turn that fails. Why does holding a key work?',
    answer:
      '`Joystick`, in the controller, asks again for as long as the key is held. The rule is untouched, and the save holds each request.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
