// The words for each command, without accents. Those of every language work, whatever the screen's language.

export const PROMPT_WORDS = {
  help: ['aide', 'help', '?'],
  rules: ['regles', 'rules'],
  advice: ['conseil', 'hint', 'advice'],
  undo: ['annuler', 'undo'],
  save: ['sauver', 'sauvegarder', 'save'],
  auto: ['auto'],
  quit: ['quitter', 'quit', 'exit'],
} as const;

export const REPLAY_WORDS = {
  forward: ['avancer', 'a', 'suivant', 'forward', 'f', 'next', 'n', '+'],
  back: ['reculer', 'r', 'precedent', 'back', 'b', '-'],
  start: ['debut', 'start'],
  end: ['fin', 'end'],
  quit: [...PROMPT_WORDS.quit, 'q'],
} as const;
