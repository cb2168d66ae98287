import { POWER_UPS, type PowerUp } from '../engine/types.js';
import type { MessageKey } from '../i18n/messages.js';
import { dateText } from '../i18n/formats.js';
import { isDated } from '../plans/seeds.js';
import { pairsLeftAt } from './standings.js';
import type { RoundView, SessionView, Summary } from '../session/view.js';
import { linkAddress } from '../settings/branding.js';
import type { Rival } from '../settings/rivals.js';
import type { Settings } from '../settings/settings.js';
import { linkBase, writeLink } from '../storage/link.js';
import { ourWorld, picturesOfGame } from './round-faces.js';
import type { BoardState, Controls, RenderContext, Reward, Standing, ViewState } from './state.js';

function usablePowerUps({ game: { remaining, details, isStuck } }: RoundView): PowerUp[] {
  const isBarred = { hint: isStuck, undo: !details.canUndo, freeze: details.frozen };
  return POWER_UPS.filter(
    (name) =>
      (remaining[`${name}s`] || (name === 'hint' && details.hintPaid)) &&
      !isBarred[name as keyof typeof isBarred],
  );
}

/** The player, then each rival. A record is replayed against the player's own clock. */
function standingsOf(
  round: RoundView | undefined,
  { friend }: Summary,
  rivals: Rival[],
  { plan, texts }: RenderContext,
): Standing[] {
  const { pairs } = plan;
  const replayed = (name: string, rival: { record: string }): Standing => ({
    name,
    pairsLeft: round ? pairsLeftAt(rival, pairs, round.game.elapsed) : pairs,
  });
  const others = rivals.map((rival) => ('record' in rival ? replayed(rival.name, rival) : rival));
  if (friend) others.unshift(replayed(texts.t('friend'), friend));
  const player = { name: texts.t('you'), pairsLeft: round?.game.pairsLeft ?? pairs };
  return others.length > 0 ? [player, ...others] : [];
}

function boardOf(
  { round, status, isLive }: SessionView,
  { cursor }: Controls,
): BoardState | undefined {
  if (!round) return undefined;
  const { faces, copies, obstacles, isAiming, selected, hinted } = round;
  // With the clock held, the board must not be there to study.
  const isCovered = status === 'paused' || (status === 'playing' && !isLive);
  return { faces, copies, obstacles, isAiming, isLive, isCovered, cursor, selected, hinted };
}

function pointsOf({ game, banked }: RoundView): [MessageKey, number][] {
  const { pairs, streaks, time } = game.details.points;
  const items: [MessageKey, number][] = [
    ['pairs', pairs],
    ['combo', streaks],
    ['secondsLeft', time],
    ['earlier', banked],
  ];
  return items.filter(([, points]) => points > 0);
}

export function rewardOf(settings: Settings): Reward | undefined {
  const { winMessage: message, winCoupon: coupon, winLink, winLinkText } = settings;
  const link = winLink
    ? { address: linkAddress(winLink)!, text: winLinkText ?? winLink }
    : undefined;
  return message || coupon || link ? { message, coupon, link } : undefined;
}

/** Everything that the views show, as plain data. */
export function present(
  session: SessionView,
  settings: Settings,
  context: RenderContext,
  controls: Controls,
): ViewState {
  const { status, isLive, isBriefing, round, setup, mode, score, choices, summary } = session;
  const { plan, texts } = context;
  const { rules } = plan;
  const game = (round ?? session.resumed)?.game;
  const hasControls = controls.isSetUp && (settings.controls ?? true);
  const reward = session.isRewardEarned ? rewardOf(settings) : undefined;
  const isTimed = plan.untimed || rules.timeLimit > 0;
  const { showsRound } = summary;
  const stop = showsRound ? setup.stops?.[plan.round - 1] : undefined;
  const date = showsRound && isDated(setup) ? dateText(plan.seed, texts.lang) : undefined;
  const sharing =
    settings.share && !isLive
      ? { address: linkBase(controls.address, settings.shareUrl, controls.baseAddress) }
      : undefined;
  const hasOwnPictures = setup.entries || picturesOfGame(setup, plan, settings.tileSet);
  const isSpoken =
    (settings.speak ?? 'off') !== 'off' ||
    setup.entries?.some(({ faces }) => faces.some(({ audio }) => audio));
  return {
    status,
    summary,
    setup,
    mode,
    isBriefing,
    isWaiting: session.isWaiting,
    mayStartAtOnce: controls.mayStartAtOnce,
    context,
    theme: settings.theme ?? 'auto',
    heading: settings.heading,
    logo: settings.logo ? { src: settings.logo, alt: settings.logoAlt ?? '' } : undefined,
    reward,
    board: boardOf(session, controls),
    score,
    elapsed: game?.elapsed ?? 0,
    timeLeft: game ? game.timeLeft : rules.timeLimit || null,
    isFrozen: !!game?.details.frozen,
    streak: isLive ? game!.details.streak : 0,
    remaining: game?.remaining ?? rules,
    grants: game?.details.grants ?? [],
    usable: isLive ? usablePowerUps(round!) : [],
    isStuck: isLive && game!.isStuck,
    statusLine: controls.statusLine,
    hasControls,
    isMenuOpen: controls.isMenuOpen,
    sheet: hasControls ? controls.sheet : undefined,
    isSetUp: controls.isSetUp,
    isSoundOn: controls.isSoundOn,
    isSpeechOn: isSpoken ? (choices.speech ?? true) : undefined,
    isFullscreen: controls.isFullscreen,
    isUntimed: showsRound && setup.allowUntimed && isTimed ? !!choices.untimed : undefined,
    tileSet: hasOwnPictures ? undefined : (choices.tileSet ?? settings.tileSet ?? 'fruit'),
    tilesLang: settings.tilesLang,
    loading: controls.loading,
    question: controls.question,
    startLabel: isBriefing ? 'start' : summary.startLabel,
    stop,
    world: ourWorld(stop?.world)?.name,
    date,
    points: round ? pointsOf(round) : [],
    standings: standingsOf(round, summary, settings.rivals ?? [], context),
    sharing,
    unshared: controls.unshared,
    shareLink:
      sharing?.address && status === 'won' && !round!.isGranted
        ? writeLink(sharing.address, game!.record)
        : undefined,
  };
}
