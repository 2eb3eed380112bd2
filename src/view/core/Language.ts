import { inject, injectable, type Newable, type ServiceIdentifier } from 'inversify';

export const LANGUAGES = ['fr', 'en'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Something that exists in every language: leaving one out is a compile error. */
export type Localised<Text> = Readonly<Record<Language, Text>>;

export const LANGUAGE: ServiceIdentifier<Language> = Symbol.for('Language');

/**
 * Makes the token of a topic's messages: a class whose one instance holds those of the user's language.
 * So `@inject(PLAY_MESSAGES)` needs no binding. The token also has every language, as `PLAY_MESSAGES.fr`.
 */
export function translated<Messages extends object>(
  texts: Localised<Messages>,
): Newable<Messages> & Localised<Messages>;
export function translated(texts: Localised<object>): Newable<object> & Localised<object> {
  @injectable()
  class Translation {
    public constructor(@inject(LANGUAGE) language: Language) {
      Object.assign(this, texts[language]);
    }
  }
  return Object.assign(Translation, texts);
}
