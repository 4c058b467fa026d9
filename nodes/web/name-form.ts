import { html, nothing, type LitElement, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cleanName, type Standing } from '../scores/results.js';
import type { LeadersSnapshot, StationSnapshot } from '../scores/snapshots.js';
import { access } from './access.js';
import { nameGame } from './scores-api.js';
import type { Watcher } from './watcher.js';

// In the tab's storage, since the dashboard replaces its elements after a lost connection.
const DRAFT_KEY = 'arcade-name-draft';
const declinedKey = ({ id, score }: Standing): string => `arcade-name-declined ${id} ${score}`;

/** What is being typed. It outlives the input, which a change of scene replaces. */
interface Draft {
  id: number;
  text: string;
  caret: number;
  hasFocus: boolean;
  refusal?: string;
}

/** The newest of these stations' last ranked games that still waits for an answer. Player 1 is asked first. */
function offerOf(stations: StationSnapshot[]): Standing | undefined {
  const isOpen = (standing: Standing): unknown =>
    standing.place && !standing.name && !sessionStorage.getItem(declinedKey(standing));
  return stations
    .flatMap(({ ranked }) => ranked.at(-1)?.find(isOpen) ?? [])
    .sort((one, other) => (other.id ?? 0) - (one.id ?? 0))[0];
}

/** Offers the player of a ranked game to add a name, until that is answered or the board's next ranked game ends. */
export class NameForm implements ReactiveController {
  private draft = (JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? 'null') as Draft | null) ?? undefined;
  /** The game that the form was last drawn for. */
  shownId?: number;

  constructor(
    private readonly host: LitElement,
    private readonly leaders: Watcher<LeadersSnapshot>,
  ) {
    host.addController(this);
  }

  get input(): HTMLInputElement | null {
    return this.host.renderRoot.querySelector('form.name input');
  }

  private get hasFocus(): boolean {
    return this.input !== null && this.input === this.host.shadowRoot?.activeElement;
  }

  hostUpdate(): void {
    const { input, draft, hasFocus } = this;
    if (!input || !draft) return;
    const isInUse = hasFocus || input.value !== '';
    this.keep(
      isInUse ? { ...draft, text: input.value, caret: input.selectionEnd ?? 0, hasFocus } : undefined,
    );
  }

  hostUpdated(): void {
    const { input, draft } = this;
    if (!input || !draft) return;
    if (input.value !== draft.text) {
      input.value = draft.text;
      input.setSelectionRange(draft.caret, draft.caret);
    }
    if (draft.hasFocus && !this.hasFocus) input.focus();
  }

  /** A name that is being typed stays with its game, whatever name or other game has arrived since. */
  render(stations: StationSnapshot[]): unknown {
    const begun = stations
      .flatMap(({ ranked }) => ranked.flat())
      .find(({ id, place }) => place && id === this.draft?.id && this.draft?.text);
    const standing = begun ?? offerOf(stations);
    if (this.leaders.state && standing?.id !== this.draft?.id) this.draft = undefined;
    const mayAct = this.leaders.isOffline ? access.mayChangeScores : this.leaders.mayAct;
    const id = (this.shownId = mayAct ? standing?.id : undefined);
    if (!standing || id === undefined) return nothing;

    const { place, name, score, player } = standing;
    const isEarlier = !stations.some((station) => station.standings.some((each) => each.id === id));
    const game = isEarlier ? 'An earlier game' : 'This game';
    const who = player ? `Player ${player}${isEarlier ? ' of an earlier game' : ''}` : game;
    const onUse = (): void => {
      this.draft ??= { id, text: '', caret: 0, hasFocus: true };
      this.hostUpdate();
    };
    const refusal = this.draft?.refusal;
    return keyed(
      id,
      html`<form class="name" @submit=${(event: SubmitEvent) => void this.submit(event, id)}>
        <p class="offer ${isEarlier ? 'earlier' : ''}" role="status">
          ${who} scored ${score}: <b>place ${place} today</b>.
        </p>
        <input
          type="text"
          name="name"
          aria-label="Your name${player ? `, player ${player}` : ''}"
          placeholder=${player ? `Player ${player}'s name` : `Your name, for place ${place}`}
          autocomplete="off"
          @focus=${() => (this.draft ??= { id, text: '', caret: 0, hasFocus: true })}
          @input=${onUse}
          @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.input?.blur()}
        />
        <button class="action main">${name ? 'Replace' : 'Add'}</button>
        <button class="action" type="button" @click=${() => this.decline(standing)}>Skip</button>
        ${refusal ? html`<p class="problem" role="alert">${refusal}</p>` : nothing}
      </form>`,
    );
  }

  private keep(draft: Draft | undefined): void {
    this.draft = draft;
    sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft ? { ...draft, refusal: undefined } : null));
  }

  private decline(standing: Standing): void {
    sessionStorage.setItem(declinedKey(standing), 'yes');
    this.keep(undefined);
    this.host.requestUpdate();
  }

  private async submit(event: SubmitEvent, id: number): Promise<void> {
    event.preventDefault();
    const text = this.input?.value ?? '';
    try {
      await nameGame(id, cleanName(text));
      this.keep(undefined);
    } catch (error) {
      const cause = this.leaders.isOffline ? 'there is no connection yet' : (error as Error).message;
      this.keep({ id, text, caret: text.length, hasFocus: true, refusal: `Not added: ${cause}.` });
      this.input?.focus();
    }
    this.host.requestUpdate();
  }
}
