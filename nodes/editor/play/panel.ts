// Runs in the editor: the Play sidebar. It follows the open tab, and asks the arcade nothing while it is closed.

import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EditorRED } from 'node-red';
import type { PlayCommand, PlayReport, TabOutline, TabState } from '../../flow/play-report.js';
import { renderBoard } from './board-frame.js';
import { Diagram } from './diagram.js';
import { Feed, type FeedListener } from './feed.js';
import { Happenings } from './happenings.js';
import styles from './panel.css';

declare const RED: EditorRED;

const NO_GAME: Record<TabOutline['state'], string> = {
  deployed: 'This tab has no game. Open the tab of a game to play it here.',
  disabled: 'This tab is disabled. Enable it and press Deploy to play it here.',
  'not deployed': 'This tab is not deployed yet. Press Deploy to play it here.',
};
const NOT_DEPLOYED = 'Your changes are not deployed yet. This is what was last deployed.';
const PACES = { running: '', paused: ', paused', stepping: ', running to the next event…' };

function section(title: string, content: unknown): TemplateResult {
  return html`<details class=${title.toLowerCase()} open>
    <summary>${title}</summary>
    ${content}
  </details>`;
}

function renderVariables({ variables, variablesLeftOut }: TabState): TemplateResult {
  if (variables.length === 0) return html`<p class="quiet">None is set.</p>`;
  // A new element for each new value, which flashes.
  return html`<dl>
      ${variables.map(([name, value]) =>
        keyed(
          name + value,
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
        ),
      )}
    </dl>
    ${variablesLeftOut > 0 ? html`<p class="quiet">And ${variablesLeftOut} more.</p>` : nothing}`;
}

class Panel extends LitElement implements FeedListener {
  static override styles = unsafeCSS(styles);

  private readonly diagram = new Diagram();
  private readonly happenings = new Happenings(() => this.requestUpdate());
  private feed?: Feed;
  private tab?: string;
  private outline?: TabOutline;
  private state?: TabState;
  /** The last two that were entered, the newest first. */
  private phases: string[] = [];
  private problem?: string;
  private objection?: string;
  private reminder?: { close(): void };

  constructor() {
    super();
    new ResizeObserver(() => this.follow()).observe(this);
    RED.events.on('workspace:change', () => this.follow());
    RED.events.on('workspace:dirty', () => this.requestUpdate());
  }

  onReport({ outline, state, happenings }: PlayReport): void {
    if (!outline && !state && happenings.length === 0) return;
    this.outline = outline ?? this.outline;
    this.state = state ?? this.state;
    this.problem = undefined;
    for (const happening of happenings) {
      this.happenings.add(happening);
      if (happening.kind === 'phase') this.phases = [happening.text, ...this.phases.slice(0, 1)];
    }
    this.follow();
  }

  onProblem(problem: string): void {
    this.problem = problem;
    this.state = undefined;
    this.happenings.noteGap();
    this.follow();
  }

  override render(): unknown {
    const { outline, state, problem } = this;
    if (!this.isOpen) return nothing;
    if (problem) return html`<p class="warning" role="alert">${problem} Trying again…</p>`;
    if (!this.tab) return html`<p role="status">Open the tab of a game to play it here.</p>`;
    if (!outline || !state) return html`<p role="status">Connecting…</p>`;
    const { game, board } = outline;
    const isBehind = outline.state === 'deployed' && RED.nodes.dirty();
    return html`${game ? this.renderBar(game.title, state) : html`<p role="status">${NO_GAME[outline.state]}</p>`}
      ${isBehind ? html`<p class="warning">${NOT_DEPLOYED}</p>` : nothing}
      <div class="sections">
        ${board && section('Board', renderBoard(outline))}
        ${
          game && [
            section('Phases', this.diagram.show(game, state.phase, this.phases[1])),
            section('Variables', renderVariables(state)),
            section('Events', this.happenings.render()),
          ]
        }
      </div>`;
  }

  private get isOpen(): boolean {
    return this.offsetWidth > 0;
  }

  private renderBar(title: string, { phase, pace, whyNoPause }: TabState): TemplateResult {
    const [command, label] =
      pace === 'paused' ? (['resume', 'Resume'] as const) : (['pause', 'Pause'] as const);
    const note = this.objection ?? whyNoPause;
    return html`<header class=${pace}>
        <p role="status"><b>${title}</b><span>${phase ?? 'phase not known'}${PACES[pace]}</span></p>
        <button class="action" ?disabled=${!!whyNoPause} @click=${() => this.send(command)}>${label}</button>
        <button
          class="action"
          title="Run to the next event, and pause"
          ?disabled=${!!whyNoPause}
          @click=${() => this.send('step')}
        >
          Step
        </button>
      </header>
      ${note ? html`<p class="quiet" role="status">${note}</p>` : nothing}`;
  }

  private async send(command: PlayCommand): Promise<void> {
    this.objection = await this.feed?.send(command);
    this.requestUpdate();
  }

  /** A pause outlasts a look at another sidebar, such as Debug, or into a subflow. */
  private follow(): void {
    const active = RED.workspaces.active() as unknown as string;
    const tab = RED.nodes.subflow(active) ? this.tab : active || undefined;
    const isPaused = tab === this.tab && this.state !== undefined && this.state.pace !== 'running';
    const wanted = this.isOpen || isPaused ? tab : undefined;
    if (wanted !== this.feed?.tab) {
      if (tab !== this.tab && this.state && this.state.pace !== 'running')
        RED.notify('The paused game goes on, since you have left its tab.');
      this.feed?.close();
      this.feed = wanted ? new Feed(wanted, this) : undefined;
      this.outline = this.state = this.problem = this.objection = undefined;
      this.phases = [];
      if (!wanted) this.happenings.noteGap();
    }
    if (tab !== this.tab) this.happenings.clear();
    this.tab = tab;
    this.remind(isPaused && !this.isOpen);
    this.requestUpdate();
  }

  private remind(isNeeded: boolean): void {
    if (isNeeded === (this.reminder !== undefined)) return;
    this.reminder?.close();
    const buttons = [{ text: 'Resume', click: () => void this.send('resume') }];
    this.reminder = isNeeded
      ? (RED.notify('The game is paused.', { type: 'warning', fixed: true, buttons } as never) as unknown as {
          close(): void;
        })
      : undefined;
  }
}

if (!customElements.get('arcade-play')) customElements.define('arcade-play', Panel);
