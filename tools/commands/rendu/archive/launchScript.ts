const PREAMBLE = `# Il faut Node.js 20.19 ou plus récent, avec npm, et un accès au réseau la première fois.

# À la moindre erreur, le script s'arrête.
set -euo pipefail

# Les sources sont à côté du script, d'où qu'on l'appelle.
projet="$(dirname -- "\${BASH_SOURCE[0]}")"

# 1. Vérifier que Node.js est installé, et assez récent.
assez_recent='var v = process.versions.node.split("."); process.exit(v[0] * 1000 + +v[1] >= 20019 ? 0 : 1)'
if ! node -e "$assez_recent" 2>/dev/null; then
  echo "Il faut Node.js 20.19 ou plus récent : https://nodejs.org" >&2
  exit 1
fi`;

/** The script of the archive. The teacher reads it before running it, so it is commented, in French. */
export function launchScript(name: string, game: string): string {
  return `#!/usr/bin/env bash
# Compile le jeu ${game} à partir de ses sources, puis le lance.
#
#   ./${name}            joue une partie
#   ./${name} rules      affiche les règles
#   ./${name} --help     liste les autres commandes
#
${PREAMBLE}

# 2. Installer les bibliothèques qui manquent (npm ci), puis compiler src/ vers dist/ si les sources ont changé.
node "$projet/scripts/ready.js"

# 3. Lancer le programme, avec les arguments donnés au script.
#    En sortant, dire comment taper les commandes qu'il conseille.
trap 'echo "Ici, « pookemon … » se tape « $0 … »." >&2' EXIT
node "$projet/dist/pookemon.js" "$@"
`;
}

/** A step is an ordinary npm project. */
export function stepLaunchScript(name: string): string {
  return `#!/usr/bin/env bash
# Compile le programme à partir de ses sources, puis le lance.
#
#   ./${name}            lance le programme
#   ./${name} --seed 7   la même graine redonne la même donne
#
${PREAMBLE}

# 2. Installer les bibliothèques, la première fois.
cd -- "$projet"
[ -d node_modules ] || npm install

# 3. Compiler src/ vers dist/, puis lancer le programme avec les arguments donnés au script.
npm start --silent -- "$@"
`;
}
