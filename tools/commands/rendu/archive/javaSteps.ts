import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { printable } from '../../../../src/view/core/text/printable.js';
import { groupBy } from '../../../read/groupBy.js';
import type { Project } from '../../../read/project/Project.js';
import { bashWord, requiring } from './bash.js';
import { type JavaBuild, javaBuildOf } from './javaBuilds.js';
import { mainClasses } from './mainClasses.js';

const JDK = `# Vérifier qu'un JDK est installé.
${requiring('javac', 'un JDK : https://adoptium.net, ou sudo apt install default-jdk')}`;

const PREPARATION = `# Windows sépare les dossiers d'un chemin par un point-virgule.
case "$OSTYPE" in msys* | cygwin*) separateur=';' ;; *) separateur=':' ;; esac

# Ce que le script écrit pour lui-même disparaît avec lui.
temporaire=$(mktemp -d compilation.XXXXXX)
trap 'rm -rf "$temporaire"' EXIT`;

const RUN = `# Lancer le programme.
java -cp "$chemin" "$classe" "$@"`;

/** The paragraphs of the launch script of a Java project. */
export async function javaSteps(project: Project, sources: readonly string[]): Promise<string[] | null> {
  const [main, ...others] = await mainClasses(project, sources);
  if (main === undefined) return null;

  const build = await javaBuildOf(project);
  const byHand = await javacLines(project, sources);
  const compile =
    build === null ? `# Compiler les sources, sans les tests.\n${byHand}` : either(build, byHand);
  return [JDK, choiceOf(main, others), PREPARATION, librariesOf(project), compile, RUN];
}

function choiceOf(main: string, others: readonly string[]): string {
  const also = others.map((name) => `#   ${printable(name)}`);
  return [
    '# La classe qui a la méthode main.',
    ...(also.length > 0 ? ["# La variable CLASSE permet d'en lancer une autre :", ...also] : []),
    `classe=\${CLASSE:-${bashWord(main)}}`,
  ].join('\n');
}

/** A program finds its pictures and its texts beside its sources, as it does in an IDE. */
function librariesOf({ files, sourceFolder }: Project): string {
  const folders = ['src/main/resources/', 'src/main/java/', 'resources/', 'res/', sourceFolder].filter(
    (folder) => files.paths.some((path) => path.startsWith(folder)),
  );
  const jars = files.paths.filter((path) => /(?<!-wrapper)\.jar$/.test(path));
  const words = [...folders, ...jars].map((path) => bashWord(`./${path}`));
  return `# Les ressources et les bibliothèques que le projet contient.\nbibliotheques=${words.join('"$separateur"')}`;
}

function either({ name, isAvailable, lines }: JavaBuild, byHand: string): string {
  // The end of a here-document must start its line.
  const indented = (text: string): string => text.replace(/^(?!FIN$)/gm, '  ');
  return `# Compiler avec ${name}, comme le fait le projet. À défaut, javac suffit si le projet n'a rien à télécharger.
if ${isAvailable}; then
${indented(lines)}
else
  echo "${name} n'est pas installé : compilation avec javac." >&2
${indented(byHand)}
fi`;
}

async function javacLines({ files }: Project, sources: readonly string[]): Promise<string> {
  const program = sources.filter((path) => posix.basename(path) !== 'module-info.java');
  let encoding = 'UTF-8';
  const texts = await files.skim(program);
  for (const [path, text] of texts)
    if (/\P{ASCII}/u.test(text) && !isUtf8(await files.bytes(path))) encoding = 'ISO-8859-1';

  const words = [...groupBy(program, (path) => posix.dirname(path))].flatMap(([folder, own]) => {
    const all = files.paths.filter((path) => path.endsWith('.java') && posix.dirname(path) === folder);
    if (all.length === own.length) return [`${bashWord(`./${folder}`)}/*.java`];
    return own.map((path) => bashWord(`./${path}`));
  });
  const javac = `javac -encoding ${encoding} -cp "$bibliotheques" -d "$temporaire"`;
  return `${[javac, ...words].join(' \\\n  ')}\nchemin="$temporaire$separateur$bibliotheques"`;
}
