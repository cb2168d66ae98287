// The fruit and pets sets, taken from Fluent Emoji (see NOTICE).
import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import svgpath from 'svgpath';
import { boundsOf, contoursOf } from './curves.mjs';
import { packContours } from './pack.mjs';
import { RETOUCHES } from './retouches.mjs';
import { GRID } from './strokes.mjs';

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json');

// In the order of src/tiles/sets.ts. The most distinct come first: small games deal only those.
const SETS = {
  fruit: `strawberry banana grapes watermelon carrot cherries avocado eggplant broccoli pineapple
    tangerine mushroom pear hot-pepper ear-of-corn kiwi-fruit blueberries chestnut red-apple pea-pod
    garlic bell-pepper beans lime coconut jack-o-lantern seedling lemon roasted-sweet-potato
    leafy-green cucumber melon herb peach potato sheaf-of-rice`,
  pets: `cat-face frog penguin dog-face pig-face baby-chick whale lady-beetle turtle panda crab
    rabbit-face owl snail honeybee fox octopus koala tropical-fish flamingo monkey-face duck
    sauropod bat elephant parrot butterfly mouse-face camel bug dolphin spider cow-face snake ant
    horse-face`,
};

function shortColour(fill) {
  if (fill.length === 4) return fill;
  const channels = fill.match(/\w\w/g).map((channel) => Math.round(parseInt(channel, 16) / 17));
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}

function originalLayers(name) {
  const { data } = optimize(`<svg>${icons[name].body}</svg>`, {
    plugins: [
      { name: 'convertShapeToPath', params: { convertArcs: true } },
      'moveGroupAttrsToElems',
      'collapseGroups',
    ],
  });
  return [...data.matchAll(/<path [^>]+>/g)].map(([tag]) => {
    const attribute = (key) => tag.match(` ${key}="(.+?)"`)?.[1];
    return {
      colour: shortColour(attribute('fill') ?? '#000'),
      path: svgpath(attribute('d')).transform(attribute('transform') ?? ''),
    };
  });
}

function retouchedLayers(name) {
  const { redrawn, colours = {}, added = [], transform = '' } = RETOUCHES[name] ?? {};
  const kept = redrawn ? [] : originalLayers(name);
  return [
    ...kept.map(({ colour, path }) => ({ colour: colours[colour] ?? colour, path })),
    ...(redrawn ?? added).map(([colour, d]) => ({ colour, path: svgpath(d) })),
  ].map(({ colour, path }) => ({ colour, path: path.transform(transform) }));
}

/** An icon's packed layers, centred and scaled to fill the viewBox. */
function convert(name) {
  const layers = retouchedLayers(name);
  const { x, y, width, height } = boundsOf(layers.map(({ path }) => path));
  for (const { path } of layers) {
    path
      .translate(-x, -y)
      .scale(GRID / Math.max(width, height))
      .translate(GRID / 2, GRID / 2);
  }
  return layers.map(({ colour, path }) => colour + packContours(contoursOf(path))).join('');
}

export const drawEmoji = () =>
  Object.fromEntries(
    Object.entries(SETS).map(([set, names]) => [set, names.split(/\s+/).map(convert)]),
  );
