import type { Localised } from '../../view/core/Language.js';
import type { DiagramKind } from '../uml/Diagram.js';
import type { Section } from './addresses.js';
import { english } from './SiteMessages.en.js';
import { french } from './SiteMessages.fr.js';

export type Layer = 'model' | 'view' | 'controller' | 'app';

export interface SiteMessages {
  readonly name: string;
  readonly tagline: string;
  readonly introduction: string;
  readonly sections: Readonly<Record<Section | 'patterns' | 'report', string>>;
  readonly layers: Readonly<Record<Layer, string>>;
  readonly diagrams: Readonly<Record<DiagramKind, string>>;

  readonly allDiagrams: string;
  readonly otherReports: string;
  readonly contents: string;
  readonly juryQuestions: string;
  readonly clickAClass: string;
  readonly inDetail: string;
  readonly wholeFile: string;
  readonly enlarge: string;
  readonly previous: string;
  readonly next: string;
  readonly skip: string;
  readonly keys: string;
  readonly journal: string;
  readonly calls: string;
}

export const SITE_MESSAGES: Localised<SiteMessages> = { fr: french, en: english };
