// Where each page stands in the site's folder.
import type { Wing } from './Site.js';

export const HOME = 'index.html';
export const STYLE_SHEET = 'soutenance.css';
export const SCRIPT = 'soutenance.js';

export type Room = 'architecture' | 'turn' | 'questions' | 'play';

export function roomAddress({ game }: Wing, room: Room): string {
  return `${game}/${room}.html`;
}

export function patternAddress({ game }: Wing, pattern: string): string {
  return `${game}/pattern-${pattern.toLowerCase()}.html`;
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

/** The pages of a defence, in order: the arrow keys go from one to the next. */
export function tourOf(wing: Wing): string[] {
  return [
    roomAddress(wing, 'architecture'),
    ...(wing.steps.length > 0 ? [roomAddress(wing, 'turn')] : []),
    ...wing.chapters.map(({ pattern }) => patternAddress(wing, pattern)),
    roomAddress(wing, 'questions'),
  ];
}
