import { BoardElement } from './board-element.js';

customElements.define('arcade-board', BoardElement);
