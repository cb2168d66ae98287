// The loader's main path, in every browser. test/host-pages has the awkward pages.
import { expect } from '@open-wc/testing';
import { laidOut, nextEvent, stage } from './helpers.js';

describe('the loader', () => {
  it('holds the place of a game below, then brings it in its language and look', async () => {
    const frame = Object.assign(document.createElement('iframe'), { width: 360, height: 500 });
    frame.srcdoc = `<!doctype html><html lang="es"><script src="/dist/loader.js"></script>
      <div style="height:3000px"></div><lian-lian-kan skin="paper"><p slot="win">Prize</p></lian-lian-kan>`;
    stage.append(frame);
    await nextEvent(frame, 'load');
    await laidOut();
    const { contentDocument: page, contentWindow: view } = frame;
    const game = page.querySelector('lian-lian-kan');
    const { offsetHeight } = game;
    expect([page.scripts.length, game.firstChild.getClientRects().length]).to.deep.equal([1, 0]);

    game.scrollIntoView();
    while (!game.shadowRoot.querySelector('.frame[lang=es]')) await laidOut();
    const { backgroundColor } = view.getComputedStyle(game.shadowRoot.querySelector('.frame'));
    expect([game.offsetHeight, backgroundColor]).to.deep.equal([
      offsetHeight,
      'rgb(250, 246, 234)',
    ]);
  });
});
