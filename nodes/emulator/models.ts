import type { BoardView } from '../board/view.js';
import { placeOf, type Kind, type Part, type PartOf } from '../flow/parts.js';
import i2c from '../parts/i2c/model.js';
import lcd from '../parts/lcd/model.js';
import servo from '../parts/servo/model.js';
import speaker from '../parts/speaker/model.js';
import type { Chip } from './chip.js';
import type { ModelMaker, PartModel } from './part-model.js';
import type { I2cBus } from './twi.js';

const MAKERS: { [K in Kind]?: ModelMaker<PartOf<K>> } = {
  i2c,
  lcd,
  speaker,
  servo,
};

/** The models of the parts on one board. */
export class Models {
  private byPlace = new Map<string, { part: Part; model: PartModel }>();
  private listeners: PartModel[] = [];

  constructor(
    private readonly bus: I2cBus,
    private readonly nowMs: () => number,
  ) {}

  get view(): Partial<BoardView> {
    const view: Partial<BoardView> = {};
    for (const [place, { model }] of this.byPlace) {
      Object.assign(view, model.view?.(this.nowMs()));
      if (model.state) (view.states ??= {})[place] = model.state(this.nowMs());
    }
    return view;
  }

  at(place: string): PartModel | undefined {
    return this.byPlace.get(place)?.model;
  }

  setParts(parts: readonly Part[], poweredAtMs: number): void {
    const before = this.byPlace;
    for (const { model } of before.values()) if (model.i2c) this.bus.devices.delete(model.i2c.address);
    this.byPlace = new Map();
    for (const part of parts) {
      const make = MAKERS[part.kind] as ModelMaker<Part> | undefined;
      if (!make) continue;
      const old = before.get(placeOf(part));
      const previous = old?.part.kind === part.kind ? old.model : undefined;
      const isSame = previous && JSON.stringify(old?.part) === JSON.stringify(part);
      const model = isSame ? previous : make(part, { nowMs: this.nowMs, poweredAtMs, previous });
      this.byPlace.set(placeOf(part), { part, model });
      if (model.i2c) this.bus.devices.set(model.i2c.address, model.i2c.device);
    }
    this.listeners = [...this.byPlace.values()]
      .map(({ model }) => model)
      .filter((model) => 'onPins' in model);
  }

  onPins(chip: Chip): void {
    for (const model of this.listeners) model.onPins?.(chip, this.nowMs());
  }
}
