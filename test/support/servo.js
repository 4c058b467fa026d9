/** A growing list of the pin's pulses, each with its start and its width. */
export function pulsesOn({ uno }, pin) {
  const pulses = [];
  let roseAtMs;
  const onPins = uno.models.onPins.bind(uno.models);
  uno.models.onPins = (chip) => {
    onPins(chip);
    if (chip.drive(pin) === 1) return void (roseAtMs ??= uno.nowMs);
    if (roseAtMs !== undefined) pulses.push({ atMs: roseAtMs, us: (uno.nowMs - roseAtMs) * 1000 });
    roseAtMs = undefined;
  };
  return pulses;
}
