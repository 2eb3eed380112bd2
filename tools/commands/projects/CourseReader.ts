import { inject, injectable } from 'inversify';
import { plain } from '../../../src/controller/core/words/spelling.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES, type FileMessages } from '../../../src/storage/core/FileMessages.js';
import { JsonFile } from '../../../src/storage/core/JsonFile.js';
import { type Schema, Schemas } from '../../../src/storage/core/Schemas.js';
import { excerpt } from '../../../src/view/core/text/printable.js';
import { Course, type Deadline, type Requirements } from '../../read/course/Course.js';
import { instantOf, readDate, type TypedDate } from '../../read/course/readDate.js';
import { COURSE_MESSAGES, type CourseMessages } from './CourseMessages.js';
import * as v from 'valibot';

type Dates = readonly string[] | Readonly<Record<string, string>>;

type CourseFile = Readonly<{ deadlines: Dates; timeZone: string; requires: Requirements }>;

/** `week` is `Infinity` for the final rendu. */
type Entry = Readonly<{ key: string | number; week: number; text: string }>;

const WEEK = /^(?:rendu|semaine|week)?(?:0?([1-9]\d?)|final)$/;

/** Reads the file of `review --course`. */
@injectable()
export class CourseReader {
  public constructor(
    @inject(Disk) private readonly disk: Disk,
    @inject(Schemas) private readonly schemas: Schemas,
    @inject(FILE_MESSAGES) private readonly fileMessages: FileMessages,
    @inject(COURSE_MESSAGES) private readonly messages: CourseMessages,
  ) {}

  public schema(): Schema<CourseFile> {
    const { schemas, messages } = this;
    const required = v.optional(schemas.flag(), true);
    const date = v.pipe(
      schemas.text(),
      v.examples(['19/05/2024', 'dimanche 19 mai 2024 à minuit', '2024-05-19 18:30']),
    );
    const requires = schemas.object({
      diagram: required,
      report: required,
      readme: required,
      gitignore: required,
      earlierWeeks: required,
    });
    const timeZone = schemas.checked(schemas.text(), (zone) =>
      isTimeZone(zone) ? null : messages.unknownZone(excerpt(zone)),
    );
    return schemas.object({
      $schema: v.optional(schemas.text()),
      deadlines: v.optional(v.union([v.array(date), v.record(v.string(), date)], messages.notDeadlines), []),
      timeZone: v.optional(timeZone, Course.USUAL.timeZone),
      requires: v.optional(requires, {}),
    });
  }

  public read(path: string): Course {
    const json = new JsonFile(path, this.disk.read(path), this.fileMessages);
    const { deadlines, timeZone, requires } = json.validate(this.schema());
    return new Course(this.deadlinesOf(this.entriesOf(deadlines, json), timeZone, json), timeZone, requires);
  }

  /** A list starts at the first week. */
  private entriesOf(dates: Dates, json: JsonFile): Entry[] {
    if (Array.isArray(dates)) return dates.map((text: string, key) => ({ key, week: key + 1, text }));
    const entries: Entry[] = [];
    for (const [key, text] of Object.entries(dates)) {
      const [name, number = Infinity] = WEEK.exec(plain(key)) ?? [];
      const week = Number(number);
      if (name === undefined) throw json.fault(this.messages.notAWeek(excerpt(key)), ['deadlines', key]);
      if (entries.some((entry) => entry.week === week))
        throw json.fault(this.messages.twice(excerpt(key)), ['deadlines', key]);
      entries.push({ key, week, text });
    }
    return entries.sort((left, right) => left.week - right.week);
  }

  private deadlinesOf(entries: readonly Entry[], timeZone: string, json: JsonFile): Deadline[] {
    const deadlines: Deadline[] = [];
    let earlier: TypedDate | undefined;
    // From December to January, the year turns.
    const yearOf = (month: number): number | undefined =>
      earlier && earlier.year + (earlier.month - month > 6 ? 1 : 0);
    for (const { key, week, text } of entries) {
      const fault = (kind: keyof CourseMessages['dates']): Error =>
        json.fault(this.messages.dates[kind](excerpt(text, 60)), ['deadlines', key]);
      const date = readDate(text, yearOf);
      if (typeof date === 'string') throw fault(date);
      const last = deadlines.at(-1) ?? { week: 0, due: -Infinity };
      const due = instantOf(date, timeZone);
      if (due <= last.due) throw fault('too-early');
      deadlines.push({ week: week === Infinity ? last.week + 1 : week, due, isFinal: week === Infinity });
      earlier = date;
    }
    return deadlines;
  }
}

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).format(0) !== '';
  } catch {
    return false;
  }
}
