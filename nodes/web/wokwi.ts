// The parts from @wokwi/elements that the page draws, made to fill the space that they are given.

import { ArduinoNanoElement } from '@wokwi/elements/dist/esm/arduino-nano-element.js';
import { ArduinoUnoElement } from '@wokwi/elements/dist/esm/arduino-uno-element.js';
import { LCD1602Element } from '@wokwi/elements/dist/esm/lcd1602-element.js';
import { LEDElement } from '@wokwi/elements/dist/esm/led-element.js';
import { PotentiometerElement } from '@wokwi/elements/dist/esm/potentiometer-element.js';
import { PushbuttonElement } from '@wokwi/elements/dist/esm/pushbutton-element.js';

const FILL = new CSSStyleSheet();
FILL.replaceSync('svg, button, .led-container { display: block; width: 100% !important; height: auto }');

type WokwiElement = new () => HTMLElement & { connectedCallback(): void };

export function defineFilling(tag: string, Base: WokwiElement): void {
  class Filling extends Base {
    override connectedCallback(): void {
      super.connectedCallback();
      this.shadowRoot?.adoptedStyleSheets.push(FILL);
    }
  }
  customElements.define(tag, Filling);
}

defineFilling('arcade-uno', ArduinoUnoElement);
defineFilling('arcade-nano', ArduinoNanoElement);
defineFilling('arcade-lcd', LCD1602Element);
defineFilling('arcade-led', LEDElement);
defineFilling('arcade-button', PushbuttonElement);
defineFilling('arcade-pot', PotentiometerElement);
