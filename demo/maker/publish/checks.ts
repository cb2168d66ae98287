// The one check before any export: what would be left out, replaced or doubtful.
import { Game } from 'lian-lian-kan/engine';
import {
  explain,
  findDoubts,
  questionsOf,
  wordsOf,
  type Row,
  type Table,
} from '../../../kit/lists/index.js';
import { valueOf } from '../../../kit/settings/index.js';
import { areSingleWords } from '../../published/game.js';
import { languageOf } from '../../published/texts.js';
import { isDrawing } from '../../../editor/board/drawing.js';
import { isOn, type Design } from '../design/design.js';
import { designErrors } from '../design/errors.js';
import { SAMPLE_TABLES } from '../../../editor/design/samples.js';
import { isTooHeavy, toMadeGame, toSettings } from '../design/to-settings.js';
import type { Editor } from '../editor.js';
import { counted, digits, language, msg } from '../../../kit/language/index.js';
import type { Place } from '../../../editor/go-to.js';

export interface Finding {
  message: string;
  /** What will be published in its place, if the message does not say. */
  outcome?: string;
  /** Where it is mended. */
  place: Place;
  /** The game would be another than the one that was made, so it is not published. */
  isBlocking?: boolean;
}

/** With any of these refused, the element deals another game. */
const SHAPING = ['tiles', 'lesson', 'rows', 'columns', 'layout', 'levels', 'modes', 'tile-set'];

function refusedValues(design: Design): Finding[] {
  return Object.entries(designErrors(design))
    .filter(([field]) => field !== 'pass-mark')
    .map(([field, message]) => {
      const isBlocking = SHAPING.includes(field);
      const outcome =
        isBlocking || field === 'title' ? undefined : msg('The game goes without it.');
      return { message, outcome, place: { field }, isBlocking };
    });
}

/** What leaves the game without its owner's tiles. */
function missingTiles(design: Design): Finding | undefined {
  const blocking = { place: { field: 'tiles' }, isBlocking: true };
  if (design.kind === 'lesson' && toMadeGame(design).tiles.length === 0) {
    return { message: msg('The list has no complete row yet. Add some words first.'), ...blocking };
  }
  const message = msg('The pictures and clips come to over 2 MB. Remove some first.');
  return isTooHeavy(design) ? { message, ...blocking } : undefined;
}

/** Anyone's list may have the sample's words, but not with its pictures. */
function isSampleRow({ kind, cells, pictures }: Row): boolean {
  const isSame = (sample: Row): boolean =>
    sample.cells[0] === cells[0] && sample.pictures?.partner === pictures?.partner;
  const sampleRows = Object.values(SAMPLE_TABLES).flatMap(({ rows }) => rows);
  return kind === 'entry' && !!pictures?.partner && sampleRows.some(isSame);
}

function samples({ kind, photos, table }: Design): Finding[] {
  const place = { field: 'tiles' };
  if (kind === 'pictures' && photos.length === 0) {
    return [{ message: msg('The game still has the sample pictures.'), place }];
  }
  if (kind !== 'lesson') return [];
  if (!table) return [{ message: msg('The game still has the sample words.'), place }];
  const row = table.rows.findIndex(isSampleRow);
  return row < 0
    ? []
    : [{ message: msg('The list still has rows of the sample.'), place: { row } }];
}

function unusedText({ typed }: Design): Finding[] {
  const message = msg('What you typed is not in the list yet. Press “Use this list” first.');
  return typed?.trim() ? [{ message, place: { field: 'tiles' } }] : [];
}

function listDoubts(table: Table): Finding[] {
  const doubts = findDoubts(table);
  const rowsOf = (isLeftOut: boolean): number[] =>
    doubts.flatMap((doubt) => (!!doubt.isLeftOut === isLeftOut ? (doubt.row ?? []) : []));
  // One doubt stands for all the rows past the limit.
  const limit = doubts.find(({ code }) => code === 'too-many')?.row ?? Infinity;
  const pastLimit = table.rows.flatMap(({ kind, cells }, row) =>
    row > limit && kind === 'entry' && cells.some((cell) => cell.trim()) ? row : [],
  );

  function about(given: number[], word: (count: number) => string): Finding[] {
    const rows = [...new Set(given)].sort((a, b) => a - b);
    if (rows.length === 0) return [];
    const [row] = rows;
    const message = word(rows.length);
    const cause = explain(
      doubts.find((doubt) => doubt.row === row)!,
      language(),
    );
    const outcome = msg('Row {0}: {1}', [row + 1, cause]);
    return [{ message, outcome, place: { row } }];
  }

  const unanswered = questionsOf(table).map((doubt) => ({
    message: explain(doubt, language()),
    outcome: msg('Unless you choose, the game has pairs such as “{0}”.', [
      wordsOf(doubt.alternatives![0].samples[0] ?? '').join(' = '),
    ]),
    place: { field: 'list-question' },
  }));

  return [
    ...unanswered,
    ...doubts
      .filter(({ row }) => row === undefined)
      .map((doubt) => ({ message: explain(doubt, language()), place: { field: 'tiles' } })),
    ...about([...rowsOf(true), ...pastLimit], (count) =>
      counted(
        count,
        msg('The game leaves out {0} row of your list.', [count]),
        msg('The game leaves out {0} rows of your list.', [count]),
      ),
    ),
    ...about(rowsOf(false), (count) =>
      counted(
        count,
        msg('You have {0} yellow row to check.', [count]),
        msg('You have {0} yellow rows to check.', [count]),
      ),
    ),
  ];
}

/** One board may have no room for all the pictures or single words. Levels take them in turn. */
function crowding(design: Design): Finding[] {
  const { tiles } = toMadeGame(design);
  const settings = toSettings(design);
  const isOneBoard = !isOn(settings.levels) && !isOn(settings.modes);
  if (tiles.length === 0 || !areSingleWords(tiles) || !isOneBoard) return [];
  const board = {
    rows: valueOf('rows', settings.rows),
    columns: valueOf('columns', settings.columns),
    layout: valueOf('layout', settings.layout),
    paths: valueOf('paths', settings.paths),
  };
  const game = new Game({ ...board, kinds: valueOf('kinds', settings.kinds) });
  const { kinds } = game.options;
  if (kinds >= tiles.length) return [];
  const [shown, all] = [digits(kinds), digits(tiles.length)];
  const message =
    design.kind === 'pictures'
      ? msg('A round shows only {0} of your {1} pictures.', [shown, all])
      : msg('A round shows only {0} of your {1} words.', [shown, all]);
  if (kinds < game.pairsLeft) {
    return [
      { message, outcome: msg('Raise the number that a round takes.'), place: { field: 'kinds' } },
    ];
  }
  const outcome = msg('To show them all, the board needs at least {0} tiles.', [2 * tiles.length]);
  return [{ message, outcome, place: { field: isDrawing(settings.layout) ? 'layout' : 'rows' } }];
}

function oddities(design: Design): Finding[] {
  const settings = toSettings(design);
  const { tiles = '', logo = '', lang = 'en', layout = '', speak } = settings;
  const outside = msg(
    'They are loaded from there, and will be missing if that address stops working.',
  );
  const findings: (Finding | false)[] = [
    /"(src|audio)":"(?!data:)/.test(tiles) && {
      message: msg('Some pictures or clips are given only by their address.'),
      outcome: outside,
      place: { field: 'tiles' },
    },
    /^(?!data:)./.test(logo) && {
      message: msg('The logo is given only by its address, and is loaded from there.'),
      place: { field: 'logo' },
    },
    languageOf(settings) === 'en' &&
      !/^\s*en(?![a-z])/i.test(lang) && {
        message: msg('The game has no texts in “{0}”, so its buttons will be in English.', [lang]),
        place: { field: 'lang' },
      },
    isOn(speak) &&
      !settings['tiles-lang'] &&
      !tiles.includes('"lang":') && {
        message: msg('The words cannot be read aloud until you set their language.'),
        place: { field: 'tiles-lang' },
      },
    isDrawing(layout) &&
      layout.replace(/[^#*]/g, '').length % 2 === 1 && {
        message: msg('The painted board has an odd number of tiles, so one is left out.'),
        place: { field: 'layout' },
      },
  ];
  return findings.filter((finding) => finding !== false);
}

/** What holds for every route. Whatever blocks comes first. */
export function checkGame({ design, errors }: Editor): Finding[] {
  const missing = missingTiles(design);
  if (missing) return [missing];
  const refused = refusedValues(design);
  const blocking = refused.filter(({ isBlocking }) => isBlocking);
  // Only the preview can know that a picture fails to load.
  const failure = designErrors(design).tiles ? undefined : errors.tiles;
  return [
    ...blocking,
    ...samples(design),
    ...unusedText(design),
    ...(design.kind === 'lesson' && design.table ? listDoubts(design.table) : []),
    ...(blocking.length === 0 ? crowding(design) : []),
    ...(failure ? [{ message: failure, place: { field: 'tiles' } }] : []),
    ...refused.filter(({ isBlocking }) => !isBlocking),
    ...oddities(design),
  ];
}
