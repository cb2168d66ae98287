/** A lazy loader's real address. These win over any `src`. */
const REAL_SOURCES = ['data-src', 'data-lazy-src', 'data-original'];
/** These stand in only for a placeholder, as they also come beside a good `src`. */
const OTHER_SOURCES = [
  'data-lazy',
  'data-lazyload',
  'data-echo',
  'data-orig-src',
  'data-cfsrc',
  'data-ezsrc',
  'nitro-lazy-src',
  'data-srcset',
  'data-lazy-srcset',
  'data-original-set',
  'srcset',
];
export const PICTURE_ATTRIBUTES = [...REAL_SOURCES, ...OTHER_SOURCES, 'src', 'alt', 'slot'];

const PLACEHOLDER =
  /^(?:$|data:|about:|#)|(?:^|\/)(?:1x1|1px|blank|lazy|loading|pixel|placeholder|spacer|transparent)\.\w+(?:\?|$)/i;
/** An address in a `srcset`, which may hold commas, and its width if it has one. */
const CANDIDATE = /([^\s,]\S*?)(?:,+(?:\s|$)|\s+(?:(\d+)w|[^,]*)|$)/g;
/** Pixels enough for a large tile. */
const WIDTH = 240;

/** The addresses that an image had while its `src` was a placeholder, the chosen one first. */
const lazyAddresses = new WeakMap<Element, string[]>();

const read = (element: Element, name: string): string => element.getAttribute(name)?.trim() ?? '';

/** The addresses in a `srcset`, from the smallest that is sharp enough. */
function candidates(srcset: string): string[] {
  const misfit = (width = `${WIDTH}`): number => (+width < WIDTH ? 1e6 - +width : +width);
  return [...srcset.matchAll(CANDIDATE)]
    .sort((a, b) => misfit(a[2]) - misfit(b[2]))
    .map(([, address]) => address);
}

function otherAddresses(image: Element): string[] {
  // The last source of a <picture> is the one that suits every browser.
  const sources = [...(image.closest('picture')?.querySelectorAll('source') ?? [])].reverse();
  return [image, ...sources]
    .flatMap((element) =>
      OTHER_SOURCES.flatMap((name) =>
        name.endsWith('set') ? candidates(read(element, name)) : read(element, name),
      ),
    )
    .filter((address) => /[./]/.test(address) && !PLACEHOLDER.test(address));
}

/** It stays the same while a loader moves addresses about, or the game would start anew. */
function addressOf(image: Element, shared: Set<string>): string {
  const real = REAL_SOURCES.map((name) => read(image, name)).find(Boolean);
  if (real) return real.replace(/\{width}/g, `${WIDTH}`);
  const src = read(image, 'src');
  const known = lazyAddresses.get(image);
  const isPlaceholder = PLACEHOLDER.test(src) || shared.has(src);
  if (!known && !isPlaceholder) return src;
  const others = otherAddresses(image);
  if (known?.some((address) => address === src || others.includes(address))) return known[0];
  if (others.length === 0 || !isPlaceholder) return src;
  lazyAddresses.set(image, others);
  return others[0];
}

/** Where optimisers and editors wrap the pictures, they are still tiles; in a slot they are not. */
export function childPictures(host: HTMLElement): { src: string; alt: string }[] {
  const images = [...host.querySelectorAll('img')].filter((image) => {
    const slotted = image.closest('[slot], noscript');
    return !slotted || slotted === host || !host.contains(slotted);
  });
  // One `src` on different pictures is a placeholder, whatever its name.
  const firstWith = new Map<string, Element>();
  const shared = new Set<string>();
  for (const image of images) {
    const src = read(image, 'src');
    const first = firstWith.get(src);
    if (!first) firstWith.set(src, image);
    else if (otherAddresses(first)[0] !== otherAddresses(image)[0]) shared.add(src);
  }
  return images.flatMap((image) => {
    const src = addressOf(image, shared);
    return src ? [{ src, alt: image.alt }] : [];
  });
}
