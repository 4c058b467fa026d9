import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EditorRED } from 'node-red';
import type { TabOutline } from '../../flow/play-report.js';

declare const RED: EditorRED;

const PAGE = `<!doctype html><html lang="en"><style>
  html { overflow: hidden }
  body { margin: 0; padding: 6px 8px 0; background: #111821 }
  arcade-login { display: none }
</style></html>`;

function fill(frame: HTMLIFrameElement, { board, game }: TabOutline): void {
  const [page, holder] = [frame.contentDocument, frame.parentElement];
  if (!page || !holder || !board) return;
  const element = page.createElement(board.tag);
  for (const [name, value] of Object.entries({ name: board.name, game: game?.key ?? '', compact: '' }))
    element.setAttribute(name, value);
  const { httpNodeRoot } = RED.settings as { httpNodeRoot?: string };
  const src = `${httpNodeRoot || '/'}arcade/arcade.js`;
  const onerror = (): void =>
    element.replaceChildren('The board cannot be shown, since the pages are not served.');
  page.body.append(element, Object.assign(page.createElement('script'), { src, onerror }));

  const view = page.defaultView as typeof window;
  new view.ResizeObserver(() => (holder.style.height = `${page.body.offsetHeight}px`)).observe(page.body);
  for (const type of ['focus', 'blur'])
    view.addEventListener(type, () => holder.classList.toggle('has-keys', type === 'focus'));
}

/**
 * The pages' own board, in a frame. It hears keys only while it has the focus, so typing in a form presses
 * no button, and playing sets off none of the editor's shortcuts.
 */
export function renderBoard(outline: TabOutline): TemplateResult {
  const onLoad = ({ target }: Event): void => fill(target as HTMLIFrameElement, outline);
  return html`${keyed(
      JSON.stringify([outline.board, outline.game?.key]),
      html`<div class="board"><iframe title="The board" .srcdoc=${PAGE} @load=${onLoad}></iframe></div>`,
    )}
    <p class="keys quiet">
      <span>Click the board to play with the keyboard.</span><span>The keyboard plays the board.</span>
    </p>`;
}
