import { html, nothing, type TemplateResult } from 'lit';
import type { NumberStats, Stats } from '../scores/results.js';
import type { StatsSnapshot } from '../scores/snapshots.js';
import type { Period } from './entries.js';

const HOUR_MS = 3_600_000;
const MOST_UNASKED = 32;
const MOST_HOUR_LABELS = 6;
const COUNT = new Intl.NumberFormat('en', { notation: 'compact' });

/** One bar for each question, also for the first `patterns` numbers if they were not asked yet. A bar's value is written on it. */
function renderBars(
  title: string,
  stats: NumberStats[],
  patterns: number,
  valueOf: (stats: NumberStats) => number | null,
  digits: number,
  showsCounts = false,
): TemplateResult {
  const asked = new Map(stats.map((each) => [each.number, each]));
  const numbers = [...new Set([...Array(Math.min(patterns, MOST_UNASKED)).keys(), ...asked.keys()])];
  const highest = Math.max(...stats.map((each) => valueOf(each) ?? 0)) || 1;
  return html`<figure aria-label=${title}>
    <figcaption>
      ${title} ${showsCounts ? html`<span class="quiet">· below: times asked</span>` : nothing}
    </figcaption>
    <div class="bars" tabindex="0">
      ${numbers.map((number) => {
        const each = asked.get(number);
        const value = each ? valueOf(each) : null;
        return html`<div title="${number}: asked ${each?.rounds ?? 0} times">
          <small>${value?.toFixed(digits) ?? '–'}</small><i style="--share: ${(value ?? 0) / highest}"></i
          ><b>${number}</b
          >${showsCounts ? html`<span class="asked">${COUNT.format(each?.rounds ?? 0)}</span>` : nothing}
        </div>`;
      })}
    </div>
  </figure>`;
}

/** A mark for each game, which shows its level. */
function renderDay(games: Stats['gamesToday']): TemplateResult {
  const times = games.length > 0 ? games.map(({ at }) => at) : [Date.now()];
  const from = new Date(Math.min(...times)).setMinutes(0, 0, 0);
  const hours = Math.floor((Math.max(...times) - from) / HOUR_MS) + 1;
  const highest = Math.ceil(Math.max(1, ...games.map(({ score }) => score)) / 2) * 2;
  const clock = (at: number): string =>
    new Date(at).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  const left = (at: number): string => `left: ${((at - from) / HOUR_MS / hours) * 100}%`;
  const bottom = (score: number): string => `bottom: ${(Math.max(0, score) / highest) * 100}%`;
  const labelled = [...Array(hours + 1).keys()].filter(
    (hour) => hour % Math.ceil(hours / MOST_HOUR_LABELS) === 0,
  );

  return html`<figure class="wide" aria-label="Scores today">
    <figcaption>
      Scores today <span class="quiet">· each mark is a game, and shows its level</span>
    </figcaption>
    <div class="day">
      ${[0, highest / 2, highest].map((score) => html`<span class="score" style=${bottom(score)}><small>${score}</small></span>`)}
      ${labelled.map((hour) => html`<small class="hour" style=${left(from + hour * HOUR_MS)}>${clock(from + hour * HOUR_MS)}</small>`)}
      ${games.map(({ at, score, level }) => html`<i style="${left(at)}; ${bottom(score)}; --level: ${level}" title="${clock(at)}: ${score}">${level}</i>`)}
    </div>
  </figure>`;
}

export function renderCharts(
  { stats, patterns = 0 }: Partial<StatsSnapshot> = {},
  period: Period,
): TemplateResult {
  const numbers = stats?.[period] ?? [];
  const each = patterns > 0 ? 'each number' : 'each question';
  const digits = numbers.every(({ meanMs }) => (meanMs ?? 0) < 1000) ? 2 : 1;
  const bars = [
    renderBars(
      `Seconds to answer ${each}`,
      numbers,
      patterns,
      ({ meanMs }) => meanMs && meanMs / 1000,
      digits,
    ),
    renderBars(
      `Percent missed of ${each}`,
      numbers,
      patterns,
      ({ misses, rounds }) => (100 * misses) / rounds,
      0,
      true,
    ),
  ];
  const hasBars = (patterns > 0 ? stats?.allTime : numbers)?.length;
  return html`<section class="charts">
    ${hasBars ? bars : nothing} ${renderDay(stats?.gamesToday ?? [])}
  </section>`;
}
