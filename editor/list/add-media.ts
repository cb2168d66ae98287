// Pictures and clips, from their files into the list.
import {
  addColumn,
  addRow,
  editCell,
  editRow,
  EMPTY_TABLE,
  LIMITS,
  type Side,
  type Table,
} from '../../kit/lists/index.js';
import type { Design } from '../design/design.js';
import { isTooHeavy } from '../design/tiles.js';
import type { Editor, PickedFile } from '../editor.js';
import { counted, msg } from '../../kit/language/index.js';
import { readClip } from '../media/clips.js';
import { messageOf } from '../media/file-error.js';
import { isPicture, nameOf, readPicture } from '../media/pictures.js';
import { editTable, tableOf } from './edit-table.js';
import { findPlaces, wordOf, type Place } from './file-names.js';

export type Medium = 'pictures' | 'clips';

type Named = Pick<File, 'name'>;

interface Media {
  file: Named;
  medium: Medium;
  src: string;
}

/** A passing notice has room for no more. */
const PROBLEMS_SHOWN = 3;

const mediumOf = (file: File): Medium => (isPicture(file) ? 'pictures' : 'clips');

const read = (file: File, medium: Medium): Promise<string> =>
  medium === 'pictures' ? readPicture(file, 'tile') : readClip(file);

const tooHeavy = ({ name }: Named): string =>
  msg('“{0}” would bring the pictures and clips to over 2 MB.', [name]);

export function withSource(table: Table, place: Place, medium: Medium, src?: string): Table {
  const { index, side } = place;
  const wide = table.roles.includes(side) ? table : addColumn(table, side);
  return editRow(wide, index, { [medium]: { ...table.rows[index][medium], [side]: src } });
}

/** Puts one file in this very place. */
export async function attach(
  editor: Editor,
  place: Place,
  file: File,
  medium = mediumOf(file),
): Promise<void> {
  try {
    const src = await read(file, medium);
    if (isTooHeavy({ ...editor.design, table: withSource(tableOf(editor), place, medium, src) })) {
      return editor.say(tooHeavy(file));
    }
    editTable(editor, (table) => withSource(table, place, medium, src));
  } catch (error) {
    editor.say(messageOf(error));
  }
}

/** A picture with a row of its own, beside its file's name. A camera's number is no name. */
function withNewRow(table: Table, { file, src }: Media): Table {
  const index = table.rows.length;
  const word = nameOf(file) && wordOf(file.name);
  const named = editCell(addRow(table), index, table.roles.indexOf('face'), word);
  return withSource(named, { index, side: 'partner' }, 'pictures', src);
}

/** A picture becomes the partner of its word, or replaces the one of its name; a clip says its word. */
function placeByName(design: Design, all: Media[]): { table: Table; problems: string[] } {
  let table = design.table ?? EMPTY_TABLE;
  const problems: string[] = [];
  // Pictures come first, since they make the rows that clips may belong to.
  for (const medium of ['pictures', 'clips'] as const) {
    const media = all.filter((each) => each.medium === medium);
    const places = findPlaces(
      table,
      media.map(({ file }) => file.name),
    );
    for (const [at, each] of media.entries()) {
      const { file, src } = each;
      const place = places[at];
      if (!place && medium === 'clips') {
        problems.push(
          msg('“{0}” is named after no word of the list. Drop it on its word.', [file.name]),
        );
      } else if (!place && table.rows.length >= LIMITS.rows) {
        problems.push(msg('The list has no room for “{0}”.', [file.name]));
      } else {
        const hasPicture = place && table.rows[place.index].pictures?.[place.side];
        const side = medium === 'clips' || hasPicture ? place!.side : 'partner';
        const next = place
          ? withSource(table, { ...place, side }, medium, src)
          : withNewRow(table, each);
        if (isTooHeavy({ ...design, table: next })) problems.push(tooHeavy(file));
        else table = next;
      }
    }
  }
  return { table, problems };
}

function newsOf(added: number, problems: string[]): string {
  const more = problems.length - PROBLEMS_SHOWN;
  return [
    added > 0 && counted(added, msg('Added {0} file.', [added]), msg('Added {0} files.', [added])),
    ...problems.slice(0, PROBLEMS_SHOWN),
    more > 0 &&
      counted(
        more,
        msg('{0} more file was left out.', [more]),
        msg('{0} more files were left out.', [more]),
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Each file joins the row that it is named after. Any other picture makes a new pair. */
export async function addByName(editor: Editor, files: File[]): Promise<void> {
  const media: Media[] = [];
  const problems: string[] = [];
  for (const file of files) {
    const medium = mediumOf(file);
    await read(file, medium).then(
      (src) => media.push({ file, medium, src }),
      (error) => problems.push(messageOf(error)),
    );
  }
  placeAll(editor, media, problems);
}

/** As `addByName`, where a picture's description stands for its file's name. */
export function addPicked(editor: Editor, picked: PickedFile[]): void {
  const media = picked.map(({ src, alt = '' }): Media => ({
    file: { name: alt },
    medium: 'pictures',
    src,
  }));
  placeAll(editor, media, []);
}

function placeAll(editor: Editor, media: Media[], problems: string[]): void {
  const count = media.length + problems.length;
  if (media.length > 0) {
    const change = (design: Design): Partial<Design> => {
      const placed = placeByName(design, media);
      problems.push(...placed.problems);
      return placed.problems.length < media.length ? { table: placed.table } : {};
    };
    editor.edit(change, { screen: 'board' });
  }
  editor.say(newsOf(count - problems.length, problems));
}

/** A row takes one picture and one clip, so more than that go by their names. */
export async function dropOnRow(
  editor: Editor,
  files: File[],
  index: number,
  cell?: Side,
): Promise<void> {
  if (new Set(files.map(mediumOf)).size < files.length) return addByName(editor, files);
  const { roles, rows } = tableOf(editor);
  const hasPartner = !!rows[index].cells[roles.indexOf('partner')]?.trim();
  for (const file of files) {
    // A picture in the place of a lone word would leave nothing to match it with.
    const side = isPicture(file) ? (hasPartner && cell) || 'partner' : (cell ?? 'face');
    await attach(editor, { index, side }, file);
  }
}
