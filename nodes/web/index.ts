import { BoardElement } from './board-element.js';
import { LeadersElement } from './leaders-element.js';
import { RecordsElement } from './records-element.js';
import { ScreenElement } from './screen-element.js';

customElements.define('arcade-board', BoardElement);
customElements.define('arcade-leaders', LeadersElement);
customElements.define('arcade-records', RecordsElement);
customElements.define('arcade-screen', ScreenElement);
