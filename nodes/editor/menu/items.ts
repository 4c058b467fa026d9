// Runs in the editor: the arcade's part of the menu. It stands first, since a small screen cuts the menu's end off.

import type { EditorRED } from 'node-red';
import { wordFor } from '../../flow/tabs/names.js';

declare const RED: EditorRED;

const MENU = 'red-ui-header-button-sidemenu';
const DIVIDER = 'arcade-menu-divider';

/** Returns the name of the item's action, to which a user can give a key. */
export function addMenuItem(label: string, act: () => void): string {
  const [action, id] = [`arcade:${wordFor(label)}`, `menu-item-arcade-${wordFor(label)}`];
  RED.actions.add(action, act);
  RED.menu.addItem(MENU, { id, label, onselect: action });
  if ($(`#${DIVIDER}`).length === 0)
    $(`#${MENU}-submenu`).prepend(`<li id="${DIVIDER}" class="red-ui-menu-divider"></li>`);
  $(`#${id}`).parent().insertBefore(`#${DIVIDER}`);
  return action;
}
