// Runs in the editor: the sidebar that shows a game's C. All that comes from the flow is put in as text.

import { strToU8, zipSync } from 'fflate';
import type { EditorRED } from 'node-red';
import type { SketchAnswer } from '../../flow/sketch-answer.js';
import { counted } from '../../wording.js';
import { reveal } from '../reveal.js';

declare const RED: EditorRED;

type Sketch = NonNullable<SketchAnswer['sketch']>;

interface Selected {
  id: string;
  /** A group's members. */
  nodes?: Selected[];
}

function selectedIds(): Set<string> {
  const within = ({ id, nodes }: Selected): string[] => [
    id,
    ...(Array.isArray(nodes) ? nodes.flatMap(within) : []),
  ];
  const { nodes = [] } = RED.view.selection() as { nodes?: Selected[] };
  return new Set(nodes.flatMap(within));
}

function download({ name, files }: Sketch): void {
  const entries = Object.entries(files).map(([path, text]) => [`${name}/${path}`, strToU8(text)] as const);
  const href = URL.createObjectURL(
    new Blob([zipSync(Object.fromEntries(entries))], { type: 'application/zip' }),
  );
  Object.assign(document.createElement('a'), { href, download: `${name}.zip` }).click();
  URL.revokeObjectURL(href);
}

function nodeItem(id: string, place: string, text = ''): JQuery {
  const button = $('<button type="button">').text(place);
  return $('<li>').append(
    button.on('click', () => reveal(id)),
    $('<div>').text(text),
  );
}

export class Panel {
  readonly element = $('<div class="arcade-sketch">');
  private readonly bar = $('<div class="arcade-sketch-bar">').appendTo(this.element).hide();
  private readonly file = $('<select aria-label="File">').appendTo(this.bar);
  private readonly status = $('<p role="status">').appendTo(this.element);
  private readonly refusals = $('<ul class="arcade-sketch-refusals">').appendTo(this.element);
  private readonly code = $('<pre tabindex="0" role="region" aria-label="The generated code">')
    .appendTo(this.element)
    .hide();
  private readonly leftOut = $('<details>').appendTo(this.element).hide();
  private sketch?: Sketch;

  constructor() {
    $('<button type="button" class="red-ui-button">')
      .text('Download')
      .on('click', () => this.sketch && download(this.sketch))
      .appendTo(this.bar);
    this.file.on('change', () => {
      this.code.scrollTop(0);
      this.drawFile();
    });
  }

  get isOpen(): boolean {
    return this.element.is(':visible') && (this.element.width() ?? 0) > 0;
  }

  /** Node-RED does not tell a tab when it is hidden. */
  whenOpenedOrClosed(listener: () => void): void {
    let wasOpen = false;
    new ResizeObserver(() => {
      if (wasOpen === this.isOpen) return;
      wasOpen = this.isOpen;
      listener();
      this.followSelection();
    }).observe(this.element[0] as HTMLElement);
  }

  show({ sketch, refused, notice }: SketchAnswer): void {
    const chosen = sketch?.name === this.sketch?.name ? this.path : '';
    this.sketch = sketch;
    this.bar.add(this.code).toggle(sketch !== undefined);
    this.leftOut.toggle(Boolean(sketch?.leftOut.length));
    this.refusals.empty().append(refused.map(({ ids: [id = ''], place, text }) => nodeItem(id, place, text)));
    if (!sketch) {
      return void this.status.text(notice ?? 'This game cannot be compiled. Change these nodes:');
    }
    const paths = [
      ...new Set([`${sketch.name}.ino`, ...Object.keys(sketch.linesOf), ...Object.keys(sketch.files)]),
    ];
    this.file.empty().append(paths.map((path) => new Option(path, path, false, path === chosen)));
    this.leftOut
      .empty()
      .append(
        $('<summary>').text(
          `Left out: ${counted(sketch.leftOut.length, 'node that only watches', 'nodes that only watch')}`,
        ),
        $('<ul>').append(sketch.leftOut.map(({ id, place }) => nodeItem(id, place))),
      );
    if (!chosen) this.code.scrollTop(0);
    this.drawFile();
  }

  /** Turns to the file that has lines of the selected nodes, and scrolls to the first. */
  followSelection(): void {
    if (!this.sketch || !this.isOpen) return;
    const ids = selectedIds();
    const paths = [this.path, ...Object.keys(this.sketch.linesOf)];
    this.file.val(paths.find((path) => this.linesFrom(ids, path).size > 0) ?? this.path);
    this.drawFile();
    const [first] = this.code.children('mark');
    if (first) this.code.scrollTop(first.offsetTop - (this.code.height() ?? 0) / 3);
  }

  private get path(): string {
    return String(this.file.val());
  }

  private linesFrom(ids: Set<string>, path: string): Set<number> {
    const lines = this.sketch?.linesOf[path] ?? [];
    return new Set(lines.flatMap((sources, index) => (sources.some((id) => ids.has(id)) ? index : [])));
  }

  private drawFile(): void {
    const ids = selectedIds();
    const marked = this.linesFrom(ids, this.path);
    const lines = (this.sketch?.files[this.path] ?? '').replace(/\n$/, '').split('\n');
    this.code[0]?.replaceChildren(
      ...lines.map((line, index) =>
        Object.assign(document.createElement(marked.has(index) ? 'mark' : 'span'), {
          textContent: `${line}\n`,
        }),
      ),
    );
    if (ids.size === 0) this.status.text('Select a node to see its lines.');
    else
      this.status.text(
        `${counted(marked.size, 'line')} of this file ${marked.size === 1 ? 'comes' : 'come'} from the selection.`,
      );
  }
}
