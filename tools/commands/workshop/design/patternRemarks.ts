import { printable } from '../../../../src/view/core/text/printable.js';
import { Program } from '../../../find/design/code/Program.js';
import { findPatterns } from '../../../find/design/patterns/findPatterns.js';
import { patternTitle } from '../../../find/patterns/patternTable.js';
import { importedBy } from '../../../read/code/importedBy.js';
import { readSources } from '../../../read/code/readSources.js';
import { SourceError } from '../../../read/code/SourceError.js';
import type { SourceModel, SourceType } from '../../../read/code/SourceModel.js';
import { lackText } from '../../../show/text/FindingMessages.js';
import type { CreateTask } from '../course/Task.js';
import type { DesignMessages } from './DesignMessages.js';

/** Asks the checks of `patterns` whether a class of the student's, behind the task's entry, has the role that is set. */
export function patternRemarks(
  task: CreateTask,
  sources: ReadonlyMap<string, string>,
  given: readonly string[],
  messages: DesignMessages,
): string[] {
  try {
    return remarksOn(task, readSources(Object.fromEntries(sources)), given, messages);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return error.problems.map(({ file, line }) => messages.unreadCode(printable(`${file}:${line}`)));
  }
}

function remarksOn(
  task: CreateTask,
  model: SourceModel,
  given: readonly string[],
  messages: DesignMessages,
): string[] {
  const behindEntry = importedBy(task.entry.file, model).types.map(({ id }) => id);
  const isOwn = ({ id, file }: SourceType): boolean => behindEntry.includes(id) && !given.includes(file);
  const own = model.types.filter(isOwn).map(({ name }) => name);
  if (own.length === 0) return [messages.noClassOfOwn(task.entry.file)];

  const title = patternTitle(task.pattern);
  const findings = findPatterns(new Program(model)).filter(
    ({ pattern, participants }) =>
      pattern === task.pattern && participants.some(({ role, type }) => role === task.role && isOwn(type)),
  );
  if (findings.length === 0) return [messages.noPattern(title, task.role, printable(own.join(', ')))];
  // The given classes may lack something only because a later task is still open.
  const lacks = findings.flatMap(({ missing }) => missing).filter(({ type }) => isOwn(type));
  return lacks.map((lack) => messages.lacks(title, printable(lackText(lack, messages.language))));
}
