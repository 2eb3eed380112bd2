// Where each page stands in the site's folder.
import { isBinary } from '../../read/project/ProjectFiles.js';
import { slug } from '../slug.js';

export type Section = 'architecture' | 'turn' | 'questions' | 'play' | 'code';

export const HOME = 'index.html';
export const STYLE_SHEET = 'soutenance.css';
export const SCRIPT = 'soutenance.js';
export const GAME_SCRIPT = 'game.js';

export function sectionAddress(section: Section): string {
  return `${section}.html`;
}

export function patternAddress(pattern: string): string {
  return `pattern-${slug(pattern)}.html`;
}

export function diagramAddress(name: string): string {
  return `uml/${name}.html`;
}

export function fileAddress(path: string): string {
  return isBinary(path) ? `files/${path}` : `files/${path}.html`;
}
