import type { PlayCommand, PlayReport } from '../../flow/play-report.js';

const RETRY_MS = 1000;
const TIMEOUT_MS = 10_000;

export interface FeedListener {
  onReport(report: PlayReport): void;
  onProblem(problem: string): void;
}

function problemOf({ status, responseText }: JQuery.jqXHR, whenRefused: string): string {
  if (status === 401) return whenRefused;
  return (status >= 400 && status < 500 && responseText) || 'The arcade does not answer.';
}

/** Asks the arcade about one tab, again and again. jQuery's requests carry the editor's login. */
export class Feed {
  private url = '';
  private request?: JQuery.jqXHR;
  private timer?: number;

  constructor(
    readonly tab: string,
    private readonly listener: FeedListener,
  ) {
    this.start();
  }

  /** Resolves to the reason, if it was not done. */
  async send(command: PlayCommand): Promise<string | undefined> {
    try {
      await $.ajax({ url: `${this.url}/${command}`, method: 'POST', timeout: TIMEOUT_MS });
      return undefined;
    } catch (error) {
      return problemOf(error as JQuery.jqXHR, 'Your login may not pause a game.');
    }
  }

  /** The arcade notices the broken request, and ends this sidebar's pause. */
  close(): void {
    clearTimeout(this.timer);
    this.request?.abort();
  }

  /** Under a new id, so that the first report is whole. */
  private start(): void {
    this.url = `arcade/play/${crypto.getRandomValues(new Uint32Array(3)).join('-')}`;
    this.ask();
  }

  private ask(): void {
    this.request = $.ajax({ url: this.url, data: { tab: this.tab }, dataType: 'json', timeout: TIMEOUT_MS });
    void this.request
      .done((report: PlayReport) => {
        this.ask();
        this.listener.onReport(report);
      })
      .fail((request, how) => {
        if (how === 'abort') return;
        this.timer = window.setTimeout(() => this.start(), RETRY_MS);
        this.listener.onProblem(
          problemOf(request, 'Log in, as a user who may read flows and their variables.'),
        );
      });
  }
}
