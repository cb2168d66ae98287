import type { ListTable } from '../list/list-table.js';

/** A field by its name, or a row of the list. */
export type Place = { field: string } | { row: number };

/** The controls that stand in for a setting with no field of its own. */
const STAND_INS: Record<string, string> = {
  tiles: '#list-text, photo-editor input',
  'list-question': '.question button',
  logo: '.logo-field input',
  levels: '#field-play',
  modes: '#field-play',
};

function controlOf(field: string): HTMLElement | null {
  const own =
    document.getElementById(`field-${field}-own`) ?? document.getElementById(`field-${field}`);
  return own ?? (field in STAND_INS ? document.querySelector(STAND_INS[field]) : null);
}

async function openMoreOptions(): Promise<void> {
  const details = document.querySelector<HTMLDetailsElement>('more-options details')!;
  if (details.open) return;
  details.open = true;
  await new Promise((resolve) => details.addEventListener('toggle', resolve, { once: true }));
  await new Promise(requestAnimationFrame);
}

/** Takes the owner to where something is mended. */
export async function goTo(place: Place): Promise<void> {
  if ('row' in place) {
    await document.querySelector<ListTable>('list-table')!.goTo(place.row);
  } else {
    if (!controlOf(place.field)) await openMoreOptions();
    controlOf(place.field)?.focus();
  }
  document.activeElement?.scrollIntoView({ block: 'center' });
}
