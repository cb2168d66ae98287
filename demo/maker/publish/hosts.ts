// The hosts that an owner can name, and the routes that work on each, the best first.
import { settingsOf } from '../../published/game.js';
import { isOn } from '../design/design.js';
import { embedCode, linkTo, scriptName, shortCode } from '../exporters/index.js';
import { msg } from '../../../kit/language/index.js';
import type { Finding } from './checks.js';
import { codeBox } from './code-box.js';
import { hostedFrame, hostingSteps } from './hosting.js';
import {
  embedBox,
  frameBox,
  linkBox,
  lmsButton,
  pluginButton,
  scriptButton,
  shortBox,
  shortcodeBox,
  type Step,
} from './pieces.js';
import type { Publisher } from './publisher.js';
import { checkFrame, checkLink, checkLms, partialLink } from './route-checks.js';

interface Route {
  /** Why it is this route, where that is not plain. */
  reason?: string;
  steps: Step[];
  findings?: Finding[];
  /** It works only while the maker's site is online. */
  needsSite?: boolean;
  /** The game stands in a frame from another site. */
  isFramed?: boolean;
}

interface Host {
  name: string;
  /** Whether it was tried, or is known only from what it publishes. */
  evidence: string;
  /** A route that the game does not fit is undefined. The last always works. */
  routes: (publisher: Publisher) => (Route | undefined)[];
}

/** The characters that a host's box for code takes. */
const LIMITS = { squarespace: 300_000, shopify: 50_000, webflow: 50_000 };

const untried = (): string =>
  msg('Not tried on this host: the route follows from its published limits.');

function embed(publisher: Publisher, steps: string[], limit = Infinity): Route | undefined {
  if (embedCode(publisher.game).length > limit) return undefined;
  const first: Step = [msg('Copy the code. The whole game is in it.'), embedBox(publisher)];
  return { steps: [first, ...steps.map((text): Step => [text])] };
}

function framedEmbed(publisher: Publisher, paste: string): Route {
  const size = msg('Drag the box until it is about 600 pixels high, and publish.');
  return {
    ...embed(publisher, [paste, size])!,
    findings: checkFrame(publisher.design),
    isFramed: true,
  };
}

function short(publisher: Publisher, steps: string[], limit: number): Route | undefined {
  if (shortCode(publisher.game, publisher.site.address).length > limit) return undefined;
  const first: Step = [
    msg('Copy the code. It loads the game from the maker’s site.'),
    shortBox(publisher),
  ];
  return { steps: [first, ...steps.map((text): Step => [text])], needsSite: true };
}

function byLink(
  publisher: Publisher,
  reason: string,
  steps: (link: string) => Step[],
  isFramed = false,
) {
  const link = linkTo(publisher.game, publisher.site.address);
  if (!link) return undefined;
  return {
    reason,
    steps: steps(link),
    findings: checkLink(publisher.design),
    needsSite: true,
    isFramed,
  };
}

function hostedFile(publisher: Publisher, ...last: Step): Route {
  return {
    reason: publisher.site.isPublic
      ? msg(
          'This game is too large to go there as code or as a link. It has to be on a web host as a file.',
        )
      : msg(
          'This maker runs on this computer only, so the game has to be on a web host as a file.',
        ),
    steps: [...hostingSteps(publisher), last],
    findings: partialLink(publisher.design),
  };
}

function themeScript(publisher: Publisher): Route {
  const text = `<script src="{{ '${scriptName(publisher.game)}' | asset_url }}"></script>`;
  return {
    steps: [
      [msg('Download the game as one script.'), scriptButton(publisher)],
      [msg('In your theme, choose “Edit code”, and upload the script to the assets folder.')],
      [
        msg('In the theme editor, add a “Custom Liquid” section, and paste this line into it.'),
        codeBox({
          label: msg('Line for the section'),
          action: msg('Copy the line'),
          text,
          rows: 2,
          isSecondary: true,
        }),
      ],
    ],
  };
}

function scorm(publisher: Publisher): Route | undefined {
  if (!isOn(settingsOf(publisher.game).lesson)) return undefined;
  return {
    steps: [
      [msg('Download the lesson as a package, and keep it zipped.'), lmsButton(publisher)],
      [msg('In your course, choose “Add an activity or resource”, and then “SCORM package”.')],
      [msg('Drop the zip on “Package file”, and save. Each pupil’s result goes to the gradebook.')],
    ],
    findings: checkLms(publisher.design),
  };
}

const hosts = (): Host[] => [
  {
    name: 'WordPress',
    evidence: msg(
      'Tried on WordPress 6.1. On WordPress.com, this needs a plan that allows plugins.',
    ),
    routes: (publisher) => [
      {
        steps: [
          [
            msg('Install the plugin once: in WordPress, go to Plugins, Add New, Upload Plugin.'),
            pluginButton(),
          ],
          [msg('Copy the shortcode.'), shortcodeBox(publisher)],
          [msg('Add a Shortcode block to your page, paste into it, and publish.')],
        ],
      },
    ],
  },
  {
    name: 'WordPress.com',
    evidence: untried(),
    routes: (publisher) => [
      byLink(
        publisher,
        msg(
          'The free plan allows no scripts, so your page links to the game. If your plan allows plugins, choose WordPress above.',
        ),
        (link) => [
          [msg('Copy the link.'), linkBox(link)],
          [msg('Add a Buttons block to your page, paste the link as its address, and publish.')],
        ],
      ),
      hostedFile(publisher, msg('Add a Buttons block to your page, and give it that address.')),
    ],
  },
  {
    name: 'Wix',
    evidence: untried(),
    routes: (publisher) => [
      framedEmbed(
        publisher,
        msg('In the editor, choose Add, Embed Code, Embed HTML, and paste the code.'),
      ),
    ],
  },
  {
    name: 'Squarespace',
    evidence: msg(
      'Not tried on this host. By its published limits, scripts need a paid plan that allows them.',
    ),
    routes: (publisher) => {
      const steps = [msg('Add a Code block to your page, paste the code into it, and save.')];
      return [
        embed(publisher, steps, LIMITS.squarespace),
        short(publisher, steps, LIMITS.squarespace),
        hostedFile(
          publisher,
          msg('Paste the frame code into a Code block.'),
          hostedFrame(publisher),
        ),
      ];
    },
  },
  {
    name: 'Shopify',
    evidence: untried(),
    routes: (publisher) => {
      const steps = [
        msg('In the theme editor, add a “Custom Liquid” section, paste the code, and save.'),
      ];
      return [short(publisher, steps, LIMITS.shopify), themeScript(publisher)];
    },
  },
  {
    name: 'Webflow',
    evidence: untried(),
    routes: (publisher) => [
      short(
        publisher,
        [
          msg('Add a Code Embed element to your page, and paste the code into it.'),
          msg('Publish. The game shows on the published site, and not in the Designer.'),
        ],
        LIMITS.webflow,
      ),
      hostedFile(
        publisher,
        msg('Paste the frame code into a Code Embed element.'),
        hostedFrame(publisher),
      ),
    ],
  },
  {
    name: 'Google Sites',
    evidence: untried(),
    routes: (publisher) => [
      framedEmbed(
        publisher,
        msg('In the editor, choose Insert, Embed, Embed code, and paste the code.'),
      ),
    ],
  },
  {
    name: 'Moodle',
    evidence: msg(
      'Tried: the package on Moodle 4.5, and the embed code in TinyMCE, which is Moodle’s editor.',
    ),
    routes: (publisher) => [
      scorm(publisher),
      embed(publisher, [
        msg('In your course, add a Page. In the editor of its content, open “Source code”.'),
        msg('Paste the code there, and save.'),
      ]),
    ],
  },
  {
    name: 'Canvas',
    evidence: untried(),
    routes: (publisher) => [
      byLink(
        publisher,
        msg('Canvas allows no scripts, so the game shows in a frame.'),
        (link) => [
          [msg('Copy the frame code.'), frameBox(publisher, link)],
          [msg('In the editor of a page, choose Insert, Embed. Paste the code, and save.')],
        ],
        true,
      ),
      hostedFile(
        publisher,
        msg('In the editor of a page, choose Insert, Embed, and paste the frame code.'),
        hostedFrame(publisher),
      ),
    ],
  },
];

export const hostNames = (): string[] => hosts().map(({ name }) => name);

/** The one route that takes this game to the host of this name, and how well that is known. */
export function routeTo(name: string, publisher: Publisher): Route & { evidence: string } {
  const { routes, evidence } = hosts().find((host) => host.name === name)!;
  const works = (route?: Route): boolean =>
    !!route && (!route.needsSite || publisher.site.isPublic);
  return { ...routes(publisher).find(works)!, evidence };
}
