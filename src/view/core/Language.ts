import type { ServiceIdentifier } from 'inversify';

export const LANGUAGES = ['fr', 'en'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Something that exists in every language: leaving one out is a compile error. */
export type Localised<Text> = Readonly<Record<Language, Text>>;

export const LANGUAGE: ServiceIdentifier<Language> = Symbol.for('Language');
