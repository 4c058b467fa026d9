import { html, nothing, type TemplateResult } from 'lit';
import { pinName } from '../../flow/pins.js';
import type { Hands } from '../../web/hands.js';
import { caption, renderContact } from '../../web/parts.js';
import type { ButtonPart } from './part.js';

export function renderButton(part: ButtonPart, isDown: boolean, hands?: Hands): TemplateResult {
  const face = html`<arcade-button
      inert
      color=${isDown ? '#ffb020' : '#2f6fe4'}
      .pressed=${isDown}
    ></arcade-button>
    ${caption(part)}
    ${hands && part.number && part.number < 10 ? html`<kbd data-key=${part.number}></kbd>` : nothing}`;
  const label = [...new Set([part.label, pinName(part.pin)])].join(' ');
  return renderContact({ contact: part.pin, label, isDown, style: 'part' }, face, hands);
}
