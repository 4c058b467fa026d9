import { drawSmallStates } from '../../drawings/states.js';
import type { TabOutline } from '../../flow/play-report.js';
import { reveal } from '../reveal.js';

/** A game's state diagram, with its phase and the way that it came there lit. */
export class Diagram {
  readonly element = Object.assign(document.createElement('div'), { className: 'diagram' });
  private drawn?: string;

  show(game: NonNullable<TabOutline['game']>, phase?: string, lastPhase?: string): HTMLElement {
    const drawn = JSON.stringify(game);
    if (drawn !== this.drawn) this.draw(game);
    this.drawn = drawn;
    for (const part of this.element.querySelectorAll<SVGElement>('[data-phase]'))
      part.setAttribute('aria-current', String(part.dataset.phase === phase));
    for (const part of this.element.querySelectorAll<SVGElement>('[data-to]'))
      part.classList.toggle('taken', part.dataset.from === lastPhase && part.dataset.to === phase);
    return this.element;
  }

  private draw({ firstPhase, transitions, homes }: NonNullable<TabOutline['game']>): void {
    // The drawing has escaped all that comes from the flow.
    this.element.innerHTML = drawSmallStates(firstPhase, transitions);
    for (const part of this.element.querySelectorAll<SVGElement>('[data-phase]')) {
      const home = new Map(homes).get(part.dataset.phase ?? '');
      if (!home) continue;
      part.setAttribute('role', 'button');
      part.tabIndex = 0;
      part.onclick = () => reveal(home);
      part.onkeydown = (event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        reveal(home);
      };
    }
  }
}
