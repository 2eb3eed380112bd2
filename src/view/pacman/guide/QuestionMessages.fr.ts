import type { QuestionMessages } from './QuestionMessages.js';

export const french: QuestionMessages = {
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
