/** A name of the user's, as one word that bash takes as it is. */
export function bashWord(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}

/** The lines that stop a script, and say what to install, if a program is missing. */
export function requiring(program: string, remedy: string): string {
  return `if ! command -v ${program} >/dev/null; then
  echo "Il faut ${remedy}" >&2
  exit 1
fi`;
}
