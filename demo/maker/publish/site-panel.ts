import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { embedCode, scriptName, shortCode } from '../exporters/index.js';
import { msg, weave } from '../../../kit/language/index.js';
import { options, valueOf } from '../../../editor/ui/controls.js';
import { findingList } from './findings.js';
import { hostNames, routeTo } from './hosts.js';
import {
  embedBox,
  linkForLesson,
  scriptButton,
  shortBox,
  siteQuestion,
  stepList,
} from './pieces.js';
import type { Publisher } from './publisher.js';
import { framedChallenges } from './route-checks.js';

const choices = () => [
  ...hostNames().map((name) => ({ value: name, label: name })),
  { value: '', label: msg('Another site') },
];

function anySite(publisher: Publisher): TemplateResult {
  const { game, site, design } = publisher;
  const tag = `<script src="${scriptName(game)}"></script>`;
  return html`${findingList(framedChallenges(design))}
    <section>
      <h3>${msg('Everything in one block')}</h3>
      <p class="help">
        ${msg('Try this first. Paste it into your site’s box for HTML. It has {0} characters, and needs no other file.', [embedCode(game).length])}
      </p>
      ${embedBox(publisher)}
    </section>
    <section>
      <h3>${msg('If that is too long')}</h3>
      <p class="help">
        ${msg('The short code has {0} characters, and loads the game from the maker’s site.', [shortCode(game, site.address).length])}
      </p>
      ${siteQuestion(publisher)} ${shortBox(publisher, true)}
    </section>
    <section>
      <h3>${msg('If you can upload files')}</h3>
      <p class="help">
        ${weave(msg('Put the script beside your page, and write {tag} where the game goes.'), { tag: html`<code translate="no">${tag}</code>` })}
      </p>
      ${scriptButton(publisher, true)}
    </section>`;
}

function namedHost(publisher: Publisher): TemplateResult {
  const route = routeTo(publisher.answers.host, publisher);
  const { reason, steps, findings = [], needsSite, isFramed, evidence } = route;
  const isBlocked = findings.some(({ isBlocking }) => isBlocking);
  return html`${reason ? html`<p>${reason}</p>` : nothing} ${findingList(findings)}
    ${needsSite ? siteQuestion(publisher) : nothing}
    ${isFramed ? linkForLesson(publisher) : nothing} ${isBlocked ? nothing : stepList(steps)}
    <p class="help evidence">${evidence}</p>`;
}

export function sitePanel(publisher: Publisher): TemplateResult {
  const { answers, answer } = publisher;
  return html`<div>
      <label for="host">${msg('Where is your site?')}</label>
      <select id="host" @change=${(event: Event) => answer({ host: valueOf(event) })}>
        ${options(choices(), answers.host)}
      </select>
    </div>
    ${keyed(answers.host, answers.host ? namedHost(publisher) : anySite(publisher))}`;
}
