// What the check adds for one route.
import { linkAddress } from '../../../kit/settings/index.js';
import { isOn, type Design } from '../design/design.js';
import { designErrors } from '../design/errors.js';
import { toSettings } from '../design/to-settings.js';
import { msg } from '../../../kit/language/index.js';
import type { Finding } from './checks.js';

function challenges({ settings }: Design, message: string): Finding[] {
  const outcome = msg('Give the address at which friends will find the game.');
  const hasNoAddress = isOn(settings.share) && !settings['share-url'];
  return hasNoAddress ? [{ message, outcome, place: { field: 'share-url' } }] : [];
}

/** Away from the owner's own pages, `/sale` leads nowhere. */
export function partialLink({ settings }: Design): Finding[] {
  if (!/^(\/(?!\/)|[#?])/.test(linkAddress(settings['win-link'] ?? '') ?? '')) return [];
  const message = msg('The link after a win lacks the name of your site, so it will lead nowhere.');
  return [{ message, place: { field: 'win-link' } }];
}

export function checkLink(design: Design): Finding[] {
  const message = msg(
    'Challenge links will lead to this link, and not to the address that you gave.',
  );
  const isReplaced = isOn(design.settings.share) && design.settings['share-url'];
  return [
    ...partialLink(design),
    ...(isReplaced ? [{ message, place: { field: 'share-url' } }] : []),
  ];
}

export const checkFile = (design: Design): Finding[] => [
  ...challenges(design, msg('Opened from a disk, the game offers no challenge links.')),
  ...partialLink(design),
];

export const framedChallenges = (design: Design): Finding[] =>
  challenges(design, msg('In a site builder’s frame, the game offers no challenge links.'));

export const checkFrame = (design: Design): Finding[] => [
  ...framedChallenges(design),
  ...partialLink(design),
];

export function checkLms(design: Design): Finding[] {
  const message = isOn(toSettings(design).lesson) && designErrors(design)['pass-mark'];
  return [
    ...(message ? [{ message, place: { field: 'pass-mark' }, isBlocking: true }] : []),
    ...challenges(design, msg('In an LMS, the game offers no challenge links.')),
    ...partialLink(design),
  ];
}
