import { POWER_UPS, type PowerUp } from '../engine/types.js';
import type { MessageKey } from '../i18n/messages.js';
import { dateText } from '../i18n/formats.js';
import { isDaily } from '../session/next-round.js';
import type { Player } from '../session/player.js';
import { resultsOf } from '../session/progress.js';
import type { Round } from '../session/round.js';
import type { Session } from '../session/session.js';
import { pairsLeftAt } from '../session/standings.js';
import type { Rival } from '../settings/rivals.js';
import type { Settings } from '../settings/settings.js';
import { linkBase, writeLink } from '../storage/link.js';
import { endingOf } from './hud/narration.js';
import { campaignOf, dailyOf, isLastLevel, lessonStateOf, modesOf } from './present-progress.js';
import { picturesOfGame, worldOf } from './round-faces.js';
import { dailyShareText } from './screens/daily.js';
import type { BoardState, Controls, RenderContext, Standing, ViewState } from './state.js';

function usablePowerUps({ game: { remaining, details, isStuck } }: Round): PowerUp[] {
  const isBarred = { hint: isStuck, undo: !details.canUndo, freeze: details.frozen };
  return POWER_UPS.filter(
    (name) =>
      (remaining[`${name}s`] || (name === 'hint' && details.hintPaid)) &&
      !isBarred[name as keyof typeof isBarred],
  );
}

/** The player, then each rival. A record is replayed against the player's own clock. */
function standingsOf(
  { round, challenge }: Player,
  rivals: Rival[],
  { plan, texts }: RenderContext,
): Standing[] {
  const { pairs } = plan;
  const replayed = (name: string, rival: { record: string }): Standing => ({
    name,
    pairsLeft: round ? pairsLeftAt(rival, pairs, round.game.elapsed) : pairs,
  });
  const others = rivals.map((rival) => ('record' in rival ? replayed(rival.name, rival) : rival));
  if (challenge) others.unshift(replayed(texts.t('friend'), challenge));
  const player = { name: texts.t('you'), pairsLeft: round?.game.pairsLeft ?? pairs };
  return others.length > 0 ? [player, ...others] : [];
}

function boardOf({ round, status, isLive }: Session, { cursor }: Controls): BoardState | undefined {
  if (!round) return undefined;
  const { faces, copies, obstacles, isAiming, selected, hinted } = round;
  // With the clock held, the board must not be there to study.
  const isCovered = status === 'paused' || (status === 'playing' && !isLive);
  return { faces, copies, obstacles, isAiming, isLive, isCovered, cursor, selected, hinted };
}

function startLabelOf({ status, player, holds }: Session): MessageKey {
  const { lesson, checkpoint, setup } = player;
  if (holds.has('briefing')) return 'start';
  if (status === 'playing' || status === 'paused') return 'restart';
  if (player.isReturning) return 'resume';
  if (lesson?.isComplete && !lesson.practiceLeft) return 'startOver';
  if (status === 'ready') return checkpoint || lesson?.isBegun ? 'resume' : 'start';
  if (lesson) return 'nextRound';
  return status === 'won' && setup.levels && !isLastLevel(player) ? 'nextLevel' : 'playAgain';
}

function pointsOf({ game, banked }: Round): [MessageKey, number][] {
  const { pairs, streaks, time } = game.details.points;
  const items: [MessageKey, number][] = [
    ['pairs', pairs],
    ['combo', streaks],
    ['secondsLeft', time],
    ['earlier', banked],
  ];
  return items.filter(([, points]) => points > 0);
}

/** A line for the start screen, where nothing has been narrated. */
function noticeOf(
  { status, player }: Session,
  { isLinkRefused }: Controls,
): MessageKey | undefined {
  if (status !== 'ready') return undefined;
  if (isLinkRefused) return 'badLink';
  return player.isInherited ? 'rulesChanged' : undefined;
}

/** Everything that the views show, as plain data. */
export function present(
  session: Session,
  settings: Settings,
  context: RenderContext,
  controls: Controls,
): ViewState {
  const { status, isLive, round, player } = session;
  const { progress, setup } = player;
  const { plan, texts } = context;
  const { rules } = plan;
  const { statusLine, today } = controls;
  const game = round?.game;
  const hasControls = settings.controls ?? true;
  const isTimed = plan.untimed || rules.timeLimit > 0;
  const isChoosing = player.owners.modes && !player.mode;
  const notice = noticeOf(session, controls);
  const date = isDaily(setup) ? dateText(plan.seed, texts.lang) : undefined;
  const daily = dailyOf(player, today);
  const base =
    settings.share && !isLive && !plan.isLesson
      ? linkBase(controls.address, settings.shareUrl, controls.baseAddress)
      : undefined;
  const hasOwnPictures = setup.entries || picturesOfGame(setup, plan, settings.tileSet);
  const isSpoken =
    (settings.speak ?? 'off') !== 'off' ||
    setup.entries?.some(({ faces }) => faces.some(({ audio }) => audio));
  return {
    status,
    context,
    theme: settings.theme ?? 'auto',
    board: boardOf(session, controls),
    score: round?.score ?? (isChoosing ? 0 : (player.checkpoint?.banked ?? 0)),
    elapsed: game?.elapsed ?? 0,
    timeLeft: game ? game.timeLeft : rules.timeLimit || null,
    isFrozen: !!game?.details.frozen,
    streak: isLive ? game!.details.streak : 0,
    remaining: game?.remaining ?? rules,
    usable: isLive ? usablePowerUps(round!) : [],
    isStuck: isLive && game!.isStuck,
    outcome: endingOf(player),
    statusLine: { ...statusLine, shown: statusLine.shown || (notice ? texts.t(notice) : '') },
    hasControls,
    isMenuOpen: controls.isMenuOpen,
    isHelpOpen: controls.isHelpOpen && hasControls,
    isSoundOn: controls.isSoundOn,
    isSpeechOn: isSpoken ? (progress.choices.speech ?? true) : undefined,
    isFullscreen: controls.isFullscreen,
    isUntimed: setup.allowUntimed && isTimed ? !!progress.choices.untimed : undefined,
    tileSet: hasOwnPictures ? undefined : (progress.choices.tileSet ?? settings.tileSet ?? 'fruit'),
    ownEntries: setup.entries,
    loading: controls.loading,
    question: controls.question,
    startLabel: startLabelOf(session),
    campaign: campaignOf(player, session.holds.has('briefing')),
    lesson: lessonStateOf(player, settings.tilesLang),
    modes: modesOf(player, today),
    world: isChoosing ? undefined : worldOf(setup, plan)?.name,
    date: isChoosing ? undefined : date,
    daily,
    best: settings.storageKey ? resultsOf(progress, setup) : undefined,
    isNewBest: player.isNewBest,
    points: round ? pointsOf(round) : [],
    standings: standingsOf(player, settings.rivals ?? [], context),
    secondsToBeat: player.challenge?.seconds,
    shareLink: base && status === 'won' ? writeLink(base, game!.record) : undefined,
    shareText:
      settings.share && daily?.result && !isLive
        ? dailyShareText(daily.result, texts, base)
        : undefined,
  };
}
