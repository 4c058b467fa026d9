import { AskElement } from './ask-element.js';
import { BoardElement } from './board-element.js';
import { labelDashboard } from './dashboard-labels.js';
import { outlastOutages } from './dashboard-outage.js';
import { router, socket } from './dashboard.js';
import { defineElement } from './define.js';
import { HomeElement } from './home-element.js';
import { LeadersElement } from './leaders-element.js';
import { LoginElement } from './login-element.js';
import { RecordsElement } from './records-element.js';
import { ScreenElement } from './screen-element.js';
import { WiringElement } from './wiring-element.js';

defineElement('arcade-ask', AskElement);
defineElement('arcade-board', BoardElement);
defineElement('arcade-home', HomeElement);
defineElement('arcade-leaders', LeadersElement);
defineElement('arcade-login', LoginElement);
defineElement('arcade-records', RecordsElement);
defineElement('arcade-screen', ScreenElement);
defineElement('arcade-wiring', WiringElement);

document.body.append(document.createElement('arcade-login'));
if (socket) {
  outlastOutages(socket);
  labelDashboard();
}
// The dashboard would open a page as far down as the last one was scrolled.
router?.afterEach((to, from) => {
  if (to.path !== from.path) window.scrollTo(0, 0);
});
