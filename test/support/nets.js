/** Which points are joined by metal. */
export class Nets {
  #parents = new Map();

  of(point) {
    return this.#parents.has(point) ? this.of(this.#parents.get(point)) : point;
  }

  join(one, other) {
    if (!this.same(one, other)) this.#parents.set(this.of(one), this.of(other));
  }

  same(one, other) {
    return this.of(one) === this.of(other);
  }
}

/** The strip of metal under a breadboard's hole. */
export function stripOf(row, column) {
  return 'wxyz'.includes(row) ? `rail ${row}` : `${row <= 'e' ? 'low' : 'high'} ${column}`;
}
