import { html, nothing, type ReactiveControllerHost } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cleanName } from '../rules/results.js';
import type { LeadersSnapshot } from '../rules/screens.js';
import { nameGame } from './scores-api.js';
import type { Watcher } from './watcher.js';

/** Offers the player of a good game to add a name, until the next game starts. */
export class NameForm {
  private refusal?: { id: number; text: string };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly leaders: Watcher<LeadersSnapshot>,
  ) {}

  render(): unknown {
    const { id, place, name } = this.leaders.state?.standing ?? {};
    if (id === undefined || !place || name || !this.leaders.mayAct) return nothing;
    return keyed(
      id,
      html`<form class="name" @submit=${(event: SubmitEvent) => void this.submit(event, id)}>
        <input
          type="text"
          name="name"
          aria-label="Your name"
          placeholder="Your name, for place ${place}"
          autocomplete="off"
        />
        <button class="action main">Add</button>
        ${this.refusal?.id === id ? html`<p class="problem" role="alert">${this.refusal.text}</p>` : nothing}
      </form>`,
    );
  }

  private async submit(event: SubmitEvent, id: number): Promise<void> {
    event.preventDefault();
    try {
      await nameGame(id, cleanName(new FormData(event.target as HTMLFormElement).get('name')));
    } catch (error) {
      this.refusal = { id, text: `Not added: ${(error as Error).message}.` };
      this.host.requestUpdate();
    }
  }
}
