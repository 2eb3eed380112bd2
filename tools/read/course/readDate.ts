// Dates as French teachers type them. The day always comes before the month.

export type DateFault = 'not-a-date' | 'no-year' | 'no-such-day' | 'no-such-time' | 'other-weekday';

/** A day, and the last second of it that counts. `offset` is in minutes, if the text gives its own. */
export type TypedDate = Readonly<{
  year: number;
  month: number;
  day: number;
  second: number;
  offset: number | null;
}>;

/** In French and in English, whole or cut short, without accents. */
const MONTHS = [
  'jan|janv|janvier|january',
  'fev|fevr|fevrier|feb|february',
  'mar|mars|march',
  'avr|avril|apr|april',
  'mai|may',
  'juin|jun|june',
  'juil|juill|juillet|jul|july',
  'aou|aout|aug|august',
  'sep|sept|septembre|september',
  'oct|octobre|october',
  'nov|novembre|november',
  'dec|decembre|december',
];

const WEEKDAYS = [
  /^(dim|sun)/,
  /^(lun|mon)/,
  /^(mar|tue)/,
  /^(mer|wed)/,
  /^(jeu|thu)/,
  /^(ven|fri)/,
  /^(sam|sat)/,
];

const DAYS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?) ?[-/.] ?(?<month>\d\d?)(?: ?[-/.] ?(?<year>\d{4}|\d\d))?`,
  String.raw`(?<day>\d\d?)(?:er|st|nd|rd|th)?[ -]?(?<month>${MONTHS.join('|')})\.?(?:,? (?<year>\d{4})|-(?<year2>\d{4}|\d\d))?`,
].map(
  (day) =>
    new RegExp(String.raw`^(?:le )?(?:(?<weekday>[a-z]+)\.?,? )?${day}(?:(?:(?<=\d)t|,? )(?<time>.+))?$`),
);

const TIME =
  /^(?:soir )?(?:a |at |avant |- )?(?:(?<word>minuit|midnight|midi|noon)|(?<hour>\d\d?) ?(?:h(?:eures?)?|:) ?(?:(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?)?) ?(?<zone>z|[+-]\d\d:?\d\d)?$/;

const DAY = 24 * 60 * 60;

/** `dimanche 19 mai à minuit`, `19/05/2024 18h30`, `2024-05-19T18:30`. `yearOf` gives the year that is left unsaid. */
export function readDate(
  written: string,
  yearOf: (month: number) => number | undefined,
): TypedDate | DateFault {
  const text = written.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
  const parts = DAYS.map((form) => form.exec(text)?.groups).find((groups) => groups !== undefined);
  if (parts === undefined) return 'not-a-date';
  const month =
    Number(parts.month) || MONTHS.findIndex((names) => names.split('|').includes(parts.month ?? '')) + 1;
  const typedYear = parts.year ?? parts.year2;
  const year = typedYear === undefined ? yearOf(month) : Number(typedYear.padStart(4, '20'));
  if (year === undefined) return 'no-year';
  const day = Number(parts.day);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return 'no-such-day';
  const weekday = WEEKDAYS.findIndex((name) => name.test(parts.weekday ?? ''));
  if (parts.weekday !== undefined && weekday !== date.getUTCDay())
    return weekday < 0 ? 'not-a-date' : 'other-weekday';
  const time = readTime(parts.time ?? 'minuit');
  return typeof time === 'string' ? time : { year, month, day, ...time };
}

/** Midnight ends its day, and `18h30` lasts until 18:30:59. */
function readTime(text: string): Pick<TypedDate, 'second' | 'offset'> | DateFault {
  const parts = TIME.exec(text)?.groups;
  if (parts === undefined) return 'no-such-time';
  const [, sign = '', hours = '0', minutes = '0'] = /([+-])(\d\d):?(\d\d)/.exec(parts.zone ?? '') ?? [];
  const offset =
    parts.zone === undefined ? null : Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  const hour = Number(parts.hour ?? (/midi$|noon/.test(parts.word ?? '') ? 12 : 24));
  const minute = Number(parts.minute ?? 0);
  const second = Number(parts.second ?? 59);
  if (minute > 59 || second > 59 || hour * 60 + minute > 24 * 60) return 'no-such-time';
  return { second: Math.min(DAY - 1, (hour * 60 + minute) * 60 + second), offset };
}

/** Its last millisecond, on the clocks of a time zone. */
export function instantOf({ year, month, day, second, offset }: TypedDate, timeZone: string): number {
  const onTheClock = Date.UTC(year, month - 1, day, 0, 0, second, 999);
  if (offset !== null) return onTheClock - offset * 60_000;
  // The offset depends on the instant, which depends on the offset: a second look settles the night of a change.
  return onTheClock - offsetAt(onTheClock - offsetAt(onTheClock, timeZone), timeZone);
}

function offsetAt(instant: number, timeZone: string): number {
  const name = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(instant);
  const [, sign = '', hours = '0', minutes = '0'] = /GMT([+-])(\d\d):(\d\d)/.exec(name) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
