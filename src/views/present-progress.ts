import { hasCard, newsOf } from '../session/features.js';
import { goalsOf } from '../session/goals.js';
import { difficultyOf } from '../session/modes.js';
import { isDailyPuzzle } from '../session/next-round.js';
import type { Player } from '../session/player.js';
import { openLevel, resultsOf, starsEarned, streakOn } from '../session/progress.js';
import { facesOfEntry } from './round-faces.js';
import type { Campaign, DailyState, LessonState, ModesState } from './state.js';

export const isLastLevel = ({ plan, setup }: Player): boolean =>
  plan.round === setup.levels?.length;

export function campaignOf(player: Player, isBriefing: boolean): Campaign | undefined {
  const { setup, plan, round, progress } = player;
  if (!setup.levels) return undefined;
  const { stars } = resultsOf(progress, setup);
  return {
    stars: setup.levels.map((_, index) => stars[index] ?? 0),
    openLevel: openLevel(progress, setup),
    isLastLevel: isLastLevel(player),
    isAdventure: !!setup.isAdventure,
    goals: goalsOf(setup, plan),
    earned: round ? starsEarned(round, setup) : [],
    features: !round && !hasCard(setup, plan) ? newsOf(setup, plan) : [],
    news: isBriefing ? newsOf(setup, plan) : undefined,
  };
}

export function lessonStateOf(
  { lesson, setup }: Player,
  tilesLang?: string,
): LessonState | undefined {
  if (!lesson) return undefined;
  const { result, isBegun, justMissed } = lesson;
  const isOver = result.isComplete && !lesson.practiceLeft;
  const review = result.missed
    .filter(({ entry }) => isOver || justMissed.includes(entry))
    .sort((a, b) => b.mistakes - a.mistakes)
    .map(({ entry, mistakes }) => ({
      faces: facesOfEntry(setup.entries![entry], tilesLang),
      mistakes,
    }));
  return { ...result, isBegun, isOver, review };
}

export function modesOf(player: Player, today: string): ModesState | undefined {
  const { owners, mode, progress } = player;
  return (
    owners.modes && {
      offered: owners.modes,
      chosen: mode,
      unfinished: mode ? [] : player.unfinishedModes,
      difficulty: difficultyOf(progress.choices),
      hasGravity: !!progress.choices.gravity,
      stars: (progress.modes.adventure?.stars ?? []).reduce((sum, stars) => sum + stars, 0),
      dayStreak: streakOn(today, progress.daily),
    }
  );
}

export function dailyOf(
  { setup, plan, progress: { daily } }: Player,
  today: string,
): DailyState | undefined {
  if (!isDailyPuzzle(setup)) return undefined;
  const result = daily?.date === plan.seed ? daily : undefined;
  return { result, isToday: plan.seed === today, streak: streakOn(today, daily) };
}
