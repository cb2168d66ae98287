import { POWER_UPS, type PowerUp } from '../engine/types.js';
import { QUICK_SECONDS_A_PAIR, starsEarned } from '../session/progress.js';
import type { Round } from '../session/round.js';
import type { Session } from '../session/session.js';
import { pairsLeftAt } from '../session/standings.js';
import type { Rival } from '../settings/rivals.js';
import type { Settings } from '../settings/settings.js';
import { writeLink } from '../storage/link.js';
import { endingOf } from './hud/narration.js';
import type { Campaign, Controls, RenderContext, Standing, ViewState } from './state.js';

function campaignOf({
  setup,
  openLevel,
  isLastLevel,
  plan,
  round,
  progress,
}: Session): Campaign | undefined {
  return (
    setup.levels && {
      stars: setup.levels.map((_, index) => progress.best.stars[index] ?? 0),
      openLevel,
      isLastLevel,
      earned: round ? starsEarned(round) : [],
      quickSeconds: QUICK_SECONDS_A_PAIR * plan.pairs,
    }
  );
}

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
  { round, challenge }: Session,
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

/** Everything that the views show, as plain data. */
export function present(
  session: Session,
  settings: Settings,
  context: RenderContext,
  controls: Controls,
): ViewState {
  const { status, isLive, round, progress, setup } = session;
  const { cursor, loading, statusLine, isLinkRefused, address } = controls;
  const { rules, untimed } = context.plan;
  const game = round?.game;
  const hasControls = settings.controls ?? true;
  const isTimed = untimed || rules.timeLimit > 0;
  const linkWarning = status === 'ready' && isLinkRefused ? context.texts.t('badLink') : '';
  return {
    status,
    context,
    theme: settings.theme ?? 'auto',
    board: round && {
      faces: round.faces,
      isLive,
      isCovered: status === 'paused' || !!loading,
      cursor,
      selected: round.selected,
      hinted: round.hinted,
    },
    score: session.score,
    elapsed: game?.elapsed ?? 0,
    timeLeft: game ? game.timeLeft : rules.timeLimit || null,
    isFrozen: !!game?.details.frozen,
    streak: isLive ? game!.details.streak : 0,
    remaining: game?.remaining ?? rules,
    usable: isLive ? usablePowerUps(round!) : [],
    isStuck: isLive && game!.isStuck,
    outcome: round ? endingOf(round, session.isLastLevel) : 'won',
    statusLine: { ...statusLine, shown: statusLine.shown || linkWarning },
    hasControls,
    isMenuOpen: controls.isMenuOpen,
    isHelpOpen: controls.isHelpOpen && hasControls,
    isSoundOn: controls.isSoundOn,
    isFullscreen: controls.isFullscreen,
    isUntimed: setup.allowUntimed && isTimed ? !!progress.choices.untimed : undefined,
    ownEntries: setup.entries,
    loading,
    campaign: campaignOf(session),
    best: settings.storageKey ? progress.best : undefined,
    standings: standingsOf(session, settings.rivals ?? [], context),
    secondsToBeat: session.challenge?.seconds,
    shareLink: status === 'won' && settings.share ? writeLink(address, game!.record) : undefined,
  };
}
