import type { Kind } from '../../plans/plan.js';
import type { Course, Standpoint, Surroundings } from '../course.js';
import type { Position } from '../position.js';
import { AdventureCourse } from './adventure.js';
import { ChallengeCourse, type ChallengeSummary } from './challenge.js';
import { chooserSummary, type ChooserSummary } from './chooser.js';
import { DailyCourse } from './daily.js';
import { LessonCourse } from './lesson.js';
import { LevelsCourse } from './levels.js';
import { PlainCourse } from './plain.js';
import { QuickCourse } from './quick.js';

const COURSES = {
  plain: PlainCourse,
  quick: QuickCourse,
  levels: LevelsCourse,
  adventure: AdventureCourse,
  daily: DailyCourse,
  lesson: LessonCourse,
} satisfies Record<Kind, new (at: Standpoint) => Course>;

/** What the screens are told of the course in hand, tagged with its `kind`. */
export type Summary = Readonly<
  InstanceType<(typeof COURSES)[Kind]>['summary'] | ChallengeSummary | ChooserSummary
>;

export type AnyCourse = Course & { summary: Summary };

/** On the list of modes it is that of the first mode, which Start plays. */
export function courseAt(position: Position, { save, today, hasKey }: Surroundings): AnyCourse {
  const at = { ...position, save, today, hasKey };
  const own = new COURSES[at.setup.kind](at);
  return at.slot === at.setup.key ? own : new ChallengeCourse<Summary>(at, own);
}

export function summaryAt(position: Position, around: Surroundings, course: AnyCourse): Summary {
  return position.stage === 'choosing' ? chooserSummary(position, around) : course.summary;
}
