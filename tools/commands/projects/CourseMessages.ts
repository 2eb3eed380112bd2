import { translated } from '../../../src/view/core/Language.js';
import type { DateFault } from '../../read/course/readDate.js';

export type CourseMessages = Readonly<{
  dates: Readonly<Record<DateFault | 'too-early', (text: string) => string>>;
  notDeadlines: string;
  notAWeek: (key: string) => string;
  twice: (key: string) => string;
  unknownZone: (zone: string) => string;
}>;

const french: CourseMessages = {
  dates: {
    'not-a-date': (text) =>
      `« ${text} » n'est pas une date. Écrivez « 19/05/2024 » ou « dimanche 19 mai 2024 à 18h ».`,
    'no-year': (text) =>
      `Il manque l'année dans « ${text} ». Celle de la première date vaut pour les suivantes.`,
    'no-such-day': (text) => `« ${text} » : ce jour n'existe pas. Le jour s'écrit avant le mois.`,
    'no-such-time': (text) =>
      `« ${text} » : l'heure est illisible. Écrivez « 18h30 », « 18:30 », « midi » ou « minuit ».`,
    'other-weekday': (text) => `« ${text} » : cette date tombe un autre jour de la semaine.`,
    'too-early': (text) => `« ${text} » ne vient pas après la date du rendu précédent.`,
  },
  notDeadlines:
    'Il faut une date par rendu, entre guillemets : { "1": "19/05/2024", "final": "09/06/2024" }.',
  notAWeek: (key) => `« ${key} » ne désigne pas un rendu. Écrivez son numéro, ou « final ».`,
  twice: (key) => `« ${key} » désigne un rendu qui a déjà sa date.`,
  unknownZone: (zone) => `Fuseau horaire inconnu : « ${zone} ». Écrivez par exemple « Europe/Paris ».`,
};

const english: CourseMessages = {
  dates: {
    'not-a-date': (text) => `"${text}" is not a date. Write "19/05/2024" or "Sunday 19 May 2024 at 18:00".`,
    'no-year': (text) => `"${text}" lacks its year. That of the first date holds for the next ones.`,
    'no-such-day': (text) => `"${text}": there is no such day. The day comes before the month.`,
    'no-such-time': (text) =>
      `"${text}": the time cannot be read. Write "18:30", "18h30", "noon" or "midnight".`,
    'other-weekday': (text) => `"${text}": that date falls on another day of the week.`,
    'too-early': (text) => `"${text}" does not come after the date of the rendu before.`,
  },
  notDeadlines: 'Each rendu needs a date, between quotes: { "1": "19/05/2024", "final": "09/06/2024" }.',
  notAWeek: (key) => `"${key}" names no rendu. Write its number, or "final".`,
  twice: (key) => `"${key}" names a rendu that has its date already.`,
  unknownZone: (zone) => `Unknown time zone: "${zone}". Write "Europe/Paris", for example.`,
};

export const COURSE_MESSAGES = translated<CourseMessages>({ fr: french, en: english });
