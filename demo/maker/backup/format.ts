// "Save all my games": lines of JSON, gzipped. It is a stored format, which docs/publishing.md
// describes. Lines keep each text short enough for a browser, and gzip's checksum shows any damage.
import { msg } from '../../../kit/language/index.js';
import { KINDS } from '../../published/game.js';
import { isId } from '../../published/id.js';
import type { Design } from '../design/design.js';
import { toSettings } from '../design/to-settings.js';
import { summaryOf, type Label } from '../games/entry.js';
import { emptyGradebook, type Gradebook } from '../results/gradebook.js';
import { tally } from '../results/tally.js';

const FORMAT = 'lian-lian-kan-backup';
const VERSION = 1;
/** Unpacked. Forty games of a hundred photos each come to 1,070 at most. */
export const MAX_MB = 1200;
const MAX_LINE_MB = 50;

export interface SavedGame {
  label: Label;
  design: Design;
}

export interface Backup {
  games: SavedGame[];
  gradebook: Gradebook;
  /** The address that the owner gave for the maker's site. */
  site: string;
}

/** Its message names the cause. */
class Refusal extends Error {}

/** Rejects with a RangeError if it would be too large to read again. */
export async function writeBackup(
  games: AsyncIterable<SavedGame> | SavedGame[],
  { gradebook, site }: Omit<Backup, 'games'>,
): Promise<Blob> {
  const line = (value: object): Blob => new Blob([JSON.stringify(value), '\n']);
  const note = 'Private: it holds the names and results of pupils, if there are any.';
  const lines = [line({ format: FORMAT, version: VERSION, note, site, gradebook })];
  for await (const game of games) lines.push(line(game));
  const text = new Blob(lines);
  if (text.size > MAX_MB * 1e6) throw new RangeError('Too large');
  return new Response(text.stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

async function* linesOf(file: File): AsyncGenerator<string> {
  const tooLarge = (): Refusal =>
    new Refusal(msg('“{0}” holds more than a backup can, which is {1} MB.', [file.name, MAX_MB]));
  if (file.size > MAX_MB * 1e6) throw tooLarge();
  const reader = file
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let [line, length] = ['', 0];
  for (let read; !(read = await reader.read()).done;) {
    const [rest, ...others] = read.value.split('\n');
    line += rest;
    length += read.value.length;
    if (length > MAX_MB * 1e6) throw tooLarge();
    if (line.length > MAX_LINE_MB * 1e6) {
      throw new Refusal(
        msg('“{0}” holds far more than a game can, so it was not opened.', [file.name]),
      );
    }
    for (const next of others) {
      yield line;
      line = next;
    }
  }
  if (line) yield line;
}

function need(isSo: unknown): void {
  if (!isSo) throw new TypeError('Not as a backup has it');
}

const areTexts = (...values: unknown[]): boolean =>
  values.every((each) => typeof each === 'string');

/** Throws unless the maker can show it. */
function checkedGame({ label, design }: SavedGame): SavedGame {
  const { id, kind, title, passMark, settings, photos } = design;
  const { painting = '', hostedAt = '', typed = '' } = design;
  const { name, isDeleted, changedAt, labelledAt, isReopened } = label;
  need(isId(id) && KINDS.includes(kind) && !isNaN(+new Date(changedAt + 0)));
  need(areTexts(name, title, passMark, painting, hostedAt, typed, ...Object.values(settings)));
  need(photos.every((photo) => areTexts(photo.name, photo.src, photo.original)));
  need(toSettings(design) && summaryOf(design));
  return { label: { name, isDeleted, changedAt, labelledAt, isReopened }, design };
}

function checkedGradebook(given: Gradebook): Gradebook {
  const book = { ...emptyGradebook(), ...given };
  const dated = [...Object.values(book.results), ...Object.values(book.joins)];
  need([book.backedUpAt, ...dated.map(({ at }) => at)].every(Number.isSafeInteger));
  need(Object.values(book.results).every(({ lesson }) => areTexts(lesson)));
  need(Object.values(book.editions).every(({ pairs }) => areTexts(...pairs.map(([word]) => word))));
  need(tally(book));
  return book;
}

/** All of it, or else it rejects with a message for the owner. */
export async function readBackup(file: File): Promise<Backup> {
  const { name } = file;
  try {
    const lines = linesOf(file);
    const { value: first = '' } = await lines.next();
    if (!first.includes(`"${FORMAT}"`)) {
      throw new Refusal(msg('“{0}” is not a game or a package that was made here.', [name]));
    }
    const { version, site, gradebook } = JSON.parse(first);
    if (version > VERSION) {
      throw new Refusal(msg('“{0}” comes from a later version of the maker.', [name]));
    }
    const games: SavedGame[] = [];
    for await (const line of lines) games.push(checkedGame(JSON.parse(line)));
    need(new Set(games.map(({ design }) => design.id)).size === games.length && areTexts(site));
    return { games, site, gradebook: checkedGradebook(gradebook) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const message = msg('“{0}” is cut short or damaged. Copy it again from where it was saved.', [
      name,
    ]);
    throw new Error(message, { cause: error });
  }
}
