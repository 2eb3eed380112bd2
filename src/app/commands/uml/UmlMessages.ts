import type { SourceProblem } from '../../../coursework/source/SourceError.js';
import type { Difference } from '../../../coursework/uml/files/DiagramFolder.js';
import type { Localised } from '../../../view/core/Language.js';
import { english } from './UmlMessages.en.js';
import { french } from './UmlMessages.fr.js';

export interface UmlMessages {
  readonly summary: string;
  readonly options: Readonly<Record<'out' | 'check' | 'svg' | 'url', string>>;

  /** What a check found of a file, and what an update did about it. */
  readonly found: Readonly<Record<Difference['kind'], string>>;
  readonly done: Readonly<Record<Difference['kind'], string>>;
  readonly problems: Readonly<Record<SourceProblem['kind'], (place: string, detail: string) => string>>;

  readonly noProject: string;
  readonly outOfStep: string;
  readonly foreignFiles: string;

  noFolder(folder: string): string;
  noTypes(folder: string): string;
  notDrawn(diagram: string, detail: string): string;
  upToDate(count: number, folder: string): string;
}

export const UML_MESSAGES: Localised<UmlMessages> = { fr: french, en: english };
