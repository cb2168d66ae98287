import { FREEZE_SECONDS } from '../../engine/countdown.js';
import type { Grant } from '../../engine/grants.js';
import type { PowerUp } from '../../engine/types.js';
import type { MessageKey } from '../../i18n/messages.js';
import { clockText } from '../../i18n/translator.js';
import type { SessionEvent } from '../../session/events.js';
import type { RoundView, SessionView } from '../../session/view.js';
import { faceOf, nameOf, withPlace } from '../board/faces.js';
import type { RenderContext } from '../state.js';
import { describeGravity } from './gravity.js';
import { marked } from './spoken-names.js';

/** Worded when it is shown, so that a change of language applies in place. */
type Wording = (context: RenderContext) => string;

export interface Line {
  shown?: Wording;
  /** Said after it to screen readers alone, for what others can see on the board. */
  spoken?: Wording;
  /** For a line that would become untrue, the seconds of play for which it stands. */
  seconds?: number;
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

function waysOut({ game: { remaining, details } }: RoundView): Wording {
  const ways: MessageKey[] = ['giveUp'];
  if (remaining.shuffles) ways.unshift('shuffle');
  if (remaining.undos && details.canUndo) ways.unshift('undo');
  return ({ texts: { t } }) => `${t('stuck')} ${ways.map((way) => t(way)).join(' / ')}`;
}

/** What stands in the place of a line that has run out. */
export function fallbackLine(round: RoundView): Line {
  return round.game.isStuck ? { shown: waysOut(round) } : {};
}

const gravity: Wording = ({ plan, fit, texts }) =>
  describeGravity(plan.rules.gravity, fit.turned, texts.t);

const granted =
  (grants: Grant[]): Wording =>
  ({ texts: { t } }) =>
    grants
      .map(({ supply, amount }) =>
        supply === 'seconds'
          ? `${t('time')} +${clockText(Math.ceil(amount / 1000))}`
          : `${t(supply.slice(0, -1) as PowerUp)} +${amount}`,
      )
      .join(' · ');

/** What the status line says of an event, if anything. */
export function narrate(event: SessionEvent, session: SessionView): Line | undefined {
  const { round } = session;
  if (event.type === 'notice') return { shown: message(event.notice) };
  if (!round) return event.type === 'status' ? {} : undefined;
  const pairsLeft = message('pairsLeft', round.game.pairsLeft);
  const opening = (): Line => ({
    shown: round.game.isStuck ? waysOut(round) : joined(gravity, pairsLeft),
  });
  switch (event.type) {
    case 'dealt':
    case 'briefed':
      return opening();
    case 'status': {
      if (event.status === 'playing') return opening();
      if (event.status === 'paused') return { spoken: message('paused') };
      const { outcome, standing } = session.summary;
      const reached: Wording = ({ texts: { t } }) =>
        standing ? t(standing.key, standing) : `${t('score')}: ${round.score}`;
      return { spoken: joined(message(outcome), reached) };
    }
    case 'low-time':
      return { shown: message('lowTime', event.seconds), seconds: 2 };
    case 'granted':
      return { shown: granted(event.grants) };
    case 'iced':
      return { shown: message('iced') };
    case 'aimed':
      return event.isAiming ? { shown: message('aimBomb') } : {};
    case 'refused':
      return { shown: message(event.reason) };
    case 'removed': {
      const removed: Wording = (context) => {
        const names = new Set(
          event.faces
            .map((face, at) => faceOf(face, context, event.copies[at]))
            // A word goes before its definition, which the line may cut short.
            .sort((a, b) => a.side - b.side)
            .map((face) => marked(face.name, face)),
        );
        return context.texts.t(event.path ? 'matched' : 'bombed', { name: [...names].join(' = ') });
      };
      return { shown: joined(event.unjammed ? message('unjammed') : removed, pairsLeft) };
    }
    case 'undone':
      return { shown: joined(message('undone'), pairsLeft) };
    case 'hinted':
      return {
        shown: message(event.isSafe ? 'hintShown' : 'hintUnsure'),
        spoken(context) {
          const [first, second] = event.cells.map((cell) => {
            const face = faceOf(
              round.faces[cell[0]][cell[1]],
              context,
              round.copies[cell[0]][cell[1]],
            );
            return withPlace(marked(nameOf(face, context), face), cell, context);
          });
          return context.texts.t('hinted', { first, second });
        },
      };
    case 'powerup':
      if (event.name === 'freeze')
        return { shown: message('frozen', FREEZE_SECONDS), seconds: FREEZE_SECONDS - 1 };
      return event.name === 'shuffle' ? { shown: message('shuffled') } : undefined;
    case 'dead-end':
      return {
        shown: event.reshuffled ? message('reshuffled') : waysOut(round),
        spoken: pairsLeft,
      };
  }
}
