import type { ListTable } from './list/list-table.js';

/** A field by its name, or a row of the list. */
export type Place = { field: string } | { row: number };

/** The controls that stand in for a setting with no field of its own. */
const STAND_INS: Record<string, string> = {
  tiles: '#list-text, llk-photo-editor :is(input, button)',
  'list-question': '.question button',
  logo: '.logo-field :is(input, button)',
  heading: '#field-title',
  levels: '#field-play',
  modes: '#field-play',
};

type Root = Document | ShadowRoot;

function controlOf(root: Root, field: string): HTMLElement | null {
  const own = root.getElementById(`field-${field}-own`) ?? root.getElementById(`field-${field}`);
  return own ?? (field in STAND_INS ? root.querySelector(STAND_INS[field]) : null);
}

async function openMoreOptions(root: Root): Promise<void> {
  const details = root.querySelector<HTMLDetailsElement>('llk-more-options details');
  if (!details || details.open) return;
  details.open = true;
  await new Promise((resolve) => details.addEventListener('toggle', resolve, { once: true }));
  await new Promise(requestAnimationFrame);
}

/** Takes the owner to where something is mended, in the form under `root`. */
export async function goTo(place: Place, root: Root = document): Promise<void> {
  if ('row' in place) {
    await root.querySelector<ListTable>('llk-list-table')!.goTo(place.row);
  } else {
    if (!controlOf(root, place.field)) await openMoreOptions(root);
    const control = controlOf(root, place.field);
    control?.closest('details')?.setAttribute('open', '');
    control?.focus();
  }
  root.activeElement?.scrollIntoView({ block: 'center' });
}
