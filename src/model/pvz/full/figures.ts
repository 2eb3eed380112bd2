export const MAX_ROWS = 6;

/** Past this, a zombie that turned back has left. */
export const EXIT_X = 10.3;
