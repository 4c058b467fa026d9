import { BoardElement } from './board-element.js';

// The dashboard adds this script again after a deploy.
if (!customElements.get('arcade-board')) customElements.define('arcade-board', BoardElement);
