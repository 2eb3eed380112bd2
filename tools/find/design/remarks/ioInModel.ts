import { plainWords } from '../../../../src/controller/core/words/spelling.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import { changesOf } from '../code/changesOf.js';
import { type Deed, deedsIn, isBuilding, type Method } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { isSelf, optionsOf } from '../code/Value.js';
import { type Sighting, sightingOf } from './Remark.js';

/** The words by which a class, or its folder, says that it is not the model. */
const OUTER =
  /^(views?|vues?|ui|gui|tui|cli|ihm|io|affich\w*|display\w*|consoles?|print\w*|render\w*|screens?|ecrans?|menus?|terminal|control+e[u]?rs?|inputs?|outputs?|saisies?|prompt\w*|keyboard|clavier|scan\w*|interfaces?|interactions?|dialog\w*|narrat\w*|log(ger|ging)?|app|demo|launcher)$/;
const MODEL = /(^|\/)(model|models|modele|modeles|domain|metier)\//i;
const INPUT_TOOL = /^(Scanner|Console)$/;
const VIEW_SHARE = 0.6;

/** Printing and reading the keyboard, in a class that holds the game's data. */
export function ioInModel(program: Program): Sighting[] {
  return program.hierarchy.types
    .filter((type) => isModel(type, program))
    .flatMap((type) => program.methodsOf(type))
    .filter(({ routine }) => routine.name !== 'main')
    .flatMap((method) =>
      ioIn(method).map((deed) => sightingOf(deed, method.routine.kind === 'initializer' ? '' : undefined)),
    );
}

/** Most projects have no folder for the model, so it goes by names, and then by what the class does. */
function isModel(type: SourceType, program: Program): boolean {
  const family = [type, ...program.hierarchy.above(type)];
  if (MODEL.test(type.file)) return true;
  const folder = type.file.split('/').at(-2) ?? '';
  const words = [folder, ...family.map(({ name }) => name)].flatMap(wordsOf);
  const isRootFolder = /^(app|demo)$/i.test(folder);
  if (words.slice(isRootFolder ? 1 : 0).some((word) => OUTER.test(word))) return false;
  const fields = family.flatMap((owner) => program.members.fieldsOf(owner));
  const data = fields.filter(
    ({ member, shape }) => !INPUT_TOOL.test(shape.name) && !(member.isStatic && member.isReadonly),
  );
  const methods = program.methodsOf(type).filter(({ routine }) => routine.kind === 'method');
  const isEntry =
    methods.some(({ routine }) => routine.name === 'main') && data.every(({ member }) => member.isStatic);
  if (isEntry) return false;
  const talking = methods.filter((method) => ioIn(method).length > 0);
  const changesData = data.some((field) => changesOf(field, program).some(({ by }) => !isBuilding(by)));
  const commands = deedsIn(methods, 'call').some(({ value: { declared, of } }) => {
    const target = program.codeOf(declared);
    return (
      !isSelf(of) &&
      target !== undefined &&
      deedsIn([target], 'assign').length + deedsIn([target], 'count').length > 0
    );
  });
  const onlyShows = talking.length >= VIEW_SHARE * methods.length && !changesData && !commands;
  return data.length > 0 ? !onlyShows : commands && family.length > 1;
}

/** An error that is reported as it is caught is no display of the game. */
function ioIn({ deeds }: Method): Deed[] {
  return deeds.filter(({ kind, value: { name, of, parts } }) => {
    if (kind === 'new') return parts.some((part) => part.name === 'in' && part.of?.name === 'System');
    if (kind !== 'call' || of === null) return false;
    const isStream =
      ['out', 'stdout', 'stdin'].includes(of.name) && ['System', 'process'].includes(of.of?.name ?? '');
    const isGlobal =
      of.origin === 'class' &&
      of.shape.type === null &&
      /^(console|IO|JOptionPane|alert|prompt)$/.test(of.name);
    const readsFile = optionsOf(of).some((one) => one.origin === 'new' && one.parts[0]?.name !== 'in');
    return (
      isStream ||
      (isGlobal && name !== 'error') ||
      (INPUT_TOOL.test(of.shape.name) && of.shape.type === null && name.startsWith('next') && !readsFile)
    );
  });
}

function wordsOf(name: string): string[] {
  return plainWords(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
}
