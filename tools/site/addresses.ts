// Where each page stands in the site's folder.
import { slug } from '../uml/slug.js';
import type { SiteGame } from './Site.js';

export type Section = 'architecture' | 'turn' | 'questions' | 'play';

export const HOME = 'index.html';
export const STYLE_SHEET = 'soutenance.css';
export const SCRIPT = 'soutenance.js';

export function sectionAddress(game: SiteGame, section: Section): string {
  return `${game.name}/${section}.html`;
}

export function patternAddress(game: SiteGame, pattern: string): string {
  return `${game.name}/pattern-${slug(pattern)}.html`;
}

export function diagramAddress(name: string): string {
  return `uml/${name}.html`;
}

export function isImage(path: string): boolean {
  return /\.(png|jpe?g|gif|svg)$/i.test(path);
}

export function fileAddress(path: string): string {
  return isImage(path) ? `files/${path}` : `files/${path}.html`;
}
