import type { Project } from '../../../read/project/Project.js';

/** A project's own way to compile. Its `lines` leave in `chemin` the class path of the program. */
export type JavaBuild = Readonly<{ name: string; isAvailable: string; lines: string }>;

const MAVEN: JavaBuild = {
  name: 'Maven',
  isAvailable: 'command -v mvn >/dev/null || [ -f mvnw ]',
  lines: `if command -v mvn >/dev/null; then maven=(mvn); else maven=(bash mvnw); fi
# Chaque module écrit la liste de ses bibliothèques à côté de ses classes.
"\${maven[@]}" --quiet --batch-mode compile dependency:build-classpath -Dmdep.outputFile=target/chemin.txt </dev/null >&2
chemin=.
while IFS= read -r liste; do
  chemin+="$separateur\${liste%chemin.txt}classes$separateur$(cat "$liste")"
done < <(find . -path '*/target/chemin.txt')`,
};

const GRADLE: JavaBuild = {
  name: 'Gradle',
  isAvailable: '[ -f gradle/wrapper/gradle-wrapper.jar ] || command -v gradle >/dev/null',
  lines: `if [ -f gradle/wrapper/gradle-wrapper.jar ]; then gradle=(bash gradlew); else gradle=(gradle); fi
# « gradle run » ne transmet pas le clavier : cette tâche compile, puis dit où sont les classes.
cat >"$temporaire/chemin.gradle" <<'FIN'
allprojects {
  plugins.withId('java') {
    task('cheminDuRendu') {
      def classes = sourceSets.main.runtimeClasspath
      dependsOn classes
      doLast { println 'chemin=' + classes.asPath }
    }
  }
}
FIN
chemin=$("\${gradle[@]}" --quiet --no-daemon --init-script "$temporaire/chemin.gradle" cheminDuRendu </dev/null |
  sed -n 's/^chemin=//p' | tr -d '\\r' | tr '\\n' "$separateur")`,
};

/** Without a target, the build of NetBeans also runs the tests and writes the Javadoc. */
function ant(target: string): JavaBuild {
  return {
    name: 'Ant',
    isAvailable: 'command -v ant >/dev/null',
    lines: `ant -quiet ${target}</dev/null >&2
# Seul build.xml sait où vont les classes : prendre le dossier où la classe principale a été écrite en dernier.
fichier="\${classe//.//}.class"
compilee=$(find . -path "*/$fichier" -exec ls -t {} + | sed -n 1p)
chemin="\${compilee%"$fichier"}$separateur$bibliotheques"`,
  };
}

export async function javaBuildOf({ files }: Project): Promise<JavaBuild | null> {
  if (files.paths.includes('pom.xml')) return MAVEN;
  if (files.paths.some((path) => /^(build|settings)\.gradle(\.kts)?$/.test(path))) return GRADLE;
  const script = (await files.skim(files.paths.filter((path) => path === 'build.xml'))).get('build.xml');
  if (script === undefined) return null;
  return ant(/<target[^>]*\sname="compile"|nbproject\/build-impl/.test(script) ? 'compile ' : '');
}
