import type { Vocabulary } from '../../controller/core/words/Vocabulary.js';

const QUIT = ['quitter', 'quit', 'exit'];

export const FRENCH_AND_ENGLISH: Vocabulary = {
  prompt: {
    help: ['aide', 'help', '?'],
    rules: ['regles', 'rules'],
    advice: ['conseil', 'hint', 'advice'],
    undo: ['annuler', 'undo'],
    save: ['sauver', 'sauvegarder', 'save'],
    auto: ['auto'],
    quit: QUIT,
  },
  replay: {
    forward: ['avancer', 'a', 'suivant', 'forward', 'f', 'next', 'n', '+'],
    back: ['reculer', 'r', 'precedent', 'back', 'b', '-'],
    start: ['debut', 'start'],
    end: ['fin', 'end'],
    quit: [...QUIT, 'q'],
  },
};
