import { FREEZE_SECONDS } from '../../engine/countdown.js';
import type { MessageKey } from '../../i18n/messages.js';
import type { SessionEvent } from '../../session/events.js';
import type { Round } from '../../session/round.js';
import { describeCell, describeFace } from '../board/faces.js';
import type { RenderContext } from '../state.js';
import { describeGravity } from './gravity.js';

/** Worded when it is shown, so that a change of language applies in place. */
type Wording = (context: RenderContext) => string;

export interface Line {
  shown?: Wording;
  /** Said after it to screen readers alone, for what others can see on the board. */
  spoken?: Wording;
}

export const message =
  (key: MessageKey, count = 0): Wording =>
  ({ texts }) =>
    texts.t(key, { count });

const joined =
  (...parts: Wording[]): Wording =>
  (context) =>
    parts
      .map((part) => part(context))
      .join(' ')
      .trim();

/** The heading of a result screen. */
export function endingOf({ game }: Round, isLastLevel: boolean): MessageKey {
  if (game.status === 'won') return isLastLevel ? 'finished' : 'won';
  return game.details.gaveUp ? 'gaveUp' : 'timeUp';
}

function waysOut({ game: { remaining, details } }: Round): Wording {
  const ways: MessageKey[] = ['giveUp'];
  if (remaining.shuffles) ways.unshift('shuffle');
  if (remaining.undos && details.canUndo) ways.unshift('undo');
  return ({ texts: { t } }) => `${t('stuck')} ${ways.map((way) => t(way)).join(' / ')}`;
}

const gravity: Wording = ({ plan, fit, texts }) =>
  describeGravity(plan.rules.gravity, fit.turned, texts.t);

/** What the status line says of an event, if anything. */
export function narrate(
  event: SessionEvent,
  round: Round | undefined,
  isLastLevel: boolean,
): Line | undefined {
  if (event.type === 'notice') return { shown: message(event.notice) };
  if (!round) return event.type === 'status' ? {} : undefined;
  const pairsLeft = message('pairsLeft', round.game.pairsLeft);
  const opening = (): Line => ({
    shown: round.game.isStuck ? waysOut(round) : joined(gravity, pairsLeft),
  });
  switch (event.type) {
    case 'dealt':
      return opening();
    case 'status': {
      if (event.status === 'playing') return opening();
      if (event.status === 'paused') return { spoken: message('paused') };
      const score: Wording = ({ texts }) => `${texts.t('score')}: ${round.score}`;
      return { spoken: joined(message(endingOf(round, isLastLevel)), score) };
    }
    case 'low-time':
      return { shown: message('lowTime', event.seconds) };
    case 'refused':
      return { shown: message(event.reason) };
    case 'removed': {
      const removed: Wording = (context) => {
        const names = new Set(event.faces.map((face) => describeFace(face, context).name));
        return context.texts.t(event.path ? 'matched' : 'bombed', { name: [...names].join(' = ') });
      };
      return { shown: joined(removed, pairsLeft) };
    }
    case 'undone':
      return { shown: joined(message('undone'), pairsLeft) };
    case 'hinted':
      return {
        shown: message(event.isSafe ? 'hintShown' : 'hintUnsure'),
        spoken(context) {
          const [first, second] = event.cells.map((cell) =>
            describeCell(cell, round.faceAt(cell), context),
          );
          return context.texts.t('hinted', { first, second });
        },
      };
    case 'powerup':
      if (event.name === 'freeze') return { shown: message('frozen', FREEZE_SECONDS) };
      return event.name === 'shuffle' ? { shown: message('shuffled') } : undefined;
    case 'dead-end':
      return {
        shown: event.reshuffled ? message('reshuffled') : waysOut(round),
        spoken: pairsLeft,
      };
  }
}
