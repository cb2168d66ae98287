// Lets the arcade of the built site play offline.
import files from 'virtual:arcade-files';
import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';

declare const self: { skipWaiting(): Promise<void> };

setCacheNameDetails({ prefix: 'lian-lian-kan-arcade' });
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
// A page loads all its files at once, so a new release need not wait for old tabs to close.
void self.skipWaiting();
clientsClaim();
