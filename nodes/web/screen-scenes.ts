// What the room sees of one station while it is played.

import { html, nothing, type TemplateResult } from 'lit';
import type { Standing } from '../scores/results.js';
import type { StationScreen } from '../scores/snapshots.js';
import { LOOKS, PLAIN_LOOK, renderLarge } from './screen-looks.js';

const CONFETTI = 36;

function explanationOf(screen: StationScreen): string {
  return screen.explanation || (LOOKS.get(screen.look)?.explain?.(screen) ?? '');
}

function renderPraise({ isRecord, place, name }: Partial<Standing>): unknown {
  const who = name ? html`, <bdi>${name}</bdi>` : nothing;
  if (!isRecord) return place ? html`<p class="praise">Place ${place} today${who}</p>` : nothing;
  const pieces = Array.from(
    { length: CONFETTI },
    (_, index) => html`<i style="--n: ${index}; --spread: ${(index * 7) % 11}"></i>`,
  );
  return html`<p class="praise record">★ New record${who}! ★</p>
    <div class="confetti">${pieces}</div>`;
}

function renderFinal(screen: StationScreen, nameForm: unknown): TemplateResult {
  const { standings, scores, level } = screen;
  const results: Partial<Standing>[] =
    standings.length > 0 ? standings : scores.map((score) => ({ score: score ?? undefined }));
  const explanation = explanationOf(screen);
  return html`<section class="centre">
    <p class="line">Final score${level === undefined ? '' : `, level ${standings[0]?.level ?? level}`}</p>
    <div class="results ${results.length > 1 ? 'two' : ''}">
      ${results.map(
        (result, index) =>
          html`<div>
            ${results.length > 1 ? html`<p class="line">Player ${index + 1}</p>` : nothing}
            ${renderLarge(result.score?.toString(), 'huge')} ${renderPraise(result)}
          </div>`,
      )}
    </div>
    ${explanation ? html`<p class="line quiet">${screen.explanation ? '' : 'The last one: '}${explanation}</p>` : nothing}
    ${nameForm}
  </section>`;
}

function renderHeader({
  scores: [first = null, second],
  level,
  gameClock,
  scene,
}: StationScreen): TemplateResult {
  const item = (label: string, value?: number | null): unknown =>
    typeof value === 'number' ? html`<span>${label} <b>${value}</b></span>` : nothing;
  return html`<header>
    ${item(second === undefined ? 'Score' : 'Player 1', first)}
    ${gameClock ? html`<span role="timer">Time <b class="game-clock"></b></span>` : nothing}
    ${scene === 'ready' ? nothing : item('Level', level)} ${item('Player 2', second)}
  </header>`;
}

function renderFooter(screen: StationScreen): unknown {
  if (screen.scene !== 'asking')
    return renderLarge(`${screen.scene === 'right' ? '✓' : '✗'} ${explanationOf(screen)}`.trim(), 'verdict');
  return screen.countdown
    ? html`<div class="track"><i></i></div>
        <time></time>`
    : nothing;
}

export function renderScene(screen: StationScreen, nameForm: unknown): TemplateResult {
  const { scene, question, level, look, scores, gameClock } = screen;
  if (scene === 'final') return renderFinal(screen, nameForm);
  if (scene === 'ready')
    return html`${scores.length > 1 || gameClock ? renderHeader(screen) : nothing}
      <section class="centre">
        ${renderLarge(question, 'huge')}
        ${level === undefined ? nothing : html`<p class="line">Level ${level}</p>`}
      </section>`;
  return html`${renderHeader(screen)}
    <section class="centre">${(LOOKS.get(look) ?? PLAIN_LOOK).renderRound(screen)}</section>
    <footer>${renderFooter(screen)}</footer>`;
}

/** The clocks run on the page's own time, so that they are smooth however seldom the arcade speaks. True while one runs. */
export function drawClocks(pane: Element, { countdown, gameClock }: StationScreen, sinceMs: number): boolean {
  const [roundMs, gameMs] = [countdown, gameClock].map((clock) =>
    Math.max(0, (clock?.leftMs ?? 0) - sinceMs),
  ) as [number, number];
  const [bar, time, seconds] = ['.track i', 'time', '.game-clock'].map((part) =>
    pane.querySelector<HTMLElement>(part),
  );
  if (bar && countdown) bar.style.scale = `${roundMs / countdown.totalMs} 1`;
  if (time) time.textContent = `${(roundMs / 1000).toFixed(1)} s`;
  if (seconds) seconds.textContent = `${Math.ceil(gameMs / 1000)} s`;
  return roundMs > 0 || gameMs > 0;
}
