import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BARE_GIT, Student } from '../rendu/Student.js';
import { scratchFolder } from '../scratchFolder.js';
import { FIRST_WEEK, REPORT } from './handIn.js';

export function commitOn(
  student: Student,
  date: string,
  files: Parameters<Student['write']>[0],
  author = 'Ana',
) {
  student.write(files).git('add', '--all');
  const env = { ...process.env, ...BARE_GIT, GIT_COMMITTER_DATE: date };
  execFileSync('git', ['commit', '--allow-empty', '-m', 'Suite', `--author=${author} <${author}@iut>`], {
    cwd: student.folder,
    env,
  });
  return student;
}

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

const SECOND_WEEK = {
  'src/Deck.java': 'class Deck {\n\n  public int size;\n  private Card top;\n}\n',
  'src/Card.java': 'class Card {\n  // </code><script>document.title = "run"</script>\n  int rank;\n}\n',
  'uml/semaine2.puml': [
    '@startuml',
    '!theme plain',
    '!include secret.iuml',
    'class Deck [[javascript:alert(1)]] {',
    '  -size : Integer',
    '}',
    'class Card',
    'Deck <-- "1 -top" Card',
    'note "<img:picture.png> <:smile:>" as N',
    'no such line',
    '@enduml',
  ].join('\n'),
  'uml/secret.iuml': 'class Included',
  'rapports/semaine2.md': `${REPORT}\n![Le plateau](plateau.gif) <script>document.title = 'run'</script> \`Ghost\``,
  'rapports/plateau.gif': PIXEL,
};

/** `ana` hands in twice, the second time late, and works on. `copy` has her first week. `empty` is no repository. */
export function smallClass() {
  const ana = commitOn(Student.with({}), '2024-05-12T20:00:00+02:00', FIRST_WEEK);
  ana.git('branch', 'rendu1');
  const folder = scratchFolder({ 'depots/empty/notes.txt': '' });
  cpSync(ana.folder, join(folder, 'depots/copy'), { recursive: true });
  commitOn(ana, '2024-05-19T23:59:30+02:00', SECOND_WEEK);
  commitOn(ana, '2024-05-20T02:30:00+02:00', {}, '@Bo').git('branch', 'rendu2');
  commitOn(ana, '2024-05-22T10:00:00+02:00', { 'README.md': 'Mieux.' });
  cpSync(ana.folder, join(folder, 'depots/ana'), { recursive: true });
  const course = join(folder, 'cours.json');
  writeFileSync(course, JSON.stringify({ deadlines: ['12/05/2024', '19 mai à minuit', '26/05/2099'] }));
  return { teams: join(folder, 'depots'), course, out: join(folder, 'relecture') };
}
