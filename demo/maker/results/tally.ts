// From the lines that a game keeps to what its teacher reads.
import { essenceOf, writeLine, type HandedIn } from '../../published/result-line.js';
import type { Edition } from '../design/design.js';
import { findResults, readLine } from './read-lines.js';

export interface Pupil {
  line: string;
  name: string;
  percent: number;
  correct: number;
  total: number;
  /** Each as "word = partner". */
  missed: string[];
}

/** What became of a pasted text. */
export interface Intake {
  /** Those to keep. */
  lines: string[];
  repeats: number;
  damaged: string[];
  foreign: string[];
}

/** Undefined unless the result is of one of these editions. */
function pupilOf(result: HandedIn, editions: Edition[]): Pupil | undefined {
  const { name, percent, list } = result;
  const pairs = editions.find(({ code }) => code === list)?.pairs;
  if (!pairs || result.missed.some((place) => place >= pairs.length)) return undefined;
  const missed = result.missed.map((place) => pairs[place].join(' = '));
  const [correct, total] = [pairs.length - missed.length, pairs.length];
  // The preview's last screen is of one pair alone.
  if (percent !== Math.round((100 * correct) / total)) return undefined;
  return { line: writeLine(result), name, percent, correct, total, missed };
}

const readAll = (lines: string[]): HandedIn[] => lines.flatMap((line) => readLine(line) ?? []);

export const pupilsOf = (lines: string[], editions: Edition[]): Pupil[] =>
  readAll(lines).flatMap((result) => pupilOf(result, editions) ?? []);

/** Sorts the results in `text`, for a lesson that has `kept` already. */
export function takeIn(text: string, kept: string[], editions: Edition[]): Intake {
  const { results, damaged } = findResults(text);
  const own = results.filter((result) => pupilOf(result, editions));
  const foreign = results.filter((result) => !pupilOf(result, editions)).map(writeLine);
  const seen = new Set(readAll(kept).map(essenceOf));
  const fresh = own.filter((result) => !seen.has(essenceOf(result)) && seen.add(essenceOf(result)));
  return {
    lines: fresh.map(writeLine),
    repeats: own.length - fresh.length,
    damaged: [...new Set(damaged)],
    foreign: [...new Set(foreign)],
  };
}

/** Each missed pair with how many missed it, the most first. */
export function mostMissed(pupils: Pupil[]): [pair: string, count: number][] {
  const counts = new Map<string, number>();
  for (const pair of pupils.flatMap(({ missed }) => missed)) {
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}
