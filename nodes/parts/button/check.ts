import { setTimeout as delay } from 'node:timers/promises';
import { LISTEN_MS, titleOf, type Doctor } from '../../cli/examination.js';
import { LED_PIN, pinName } from '../../flow/pins.js';
import type { ButtonPart } from './part.js';

/** A pull-down resistor holds its pin low even against the chip's pull-up; an open pin follows it. */
async function faultAtRest(doctor: Doctor, { pin, pullUp }: ButtonPart): Promise<string | undefined> {
  const alone = pullUp ? [] : await doctor.listen(pin, 'input');
  const isLowWhenPulled = (await doctor.listen(pin, 'pullup')).includes(0);
  if (pullUp && isLowWhenPulled && pin === LED_PIN)
    return 'reads as pressed: on a Nano and many clones the LED on D13 does that, so use another pin';
  if (pullUp)
    return isLowWhenPulled ? 'is stuck: it reads as pressed; is it turned by 90 degrees?' : undefined;
  if (isLowWhenPulled && !alone.includes(1)) return undefined;
  if (alone.includes(0)) return 'is floating: its 10 k resistor to GND, or its wire, is missing';
  return 'is stuck: it reads as pressed; is it turned by 90 degrees, or without its 10 k resistor?';
}

export default async function check(doctor: Doctor, buttons: readonly ButtonPart[]): Promise<void> {
  const sound: (ButtonPart & { values: number[] })[] = [];
  for (const button of buttons) {
    const fault = await faultAtRest(doctor, button);
    if (fault) doctor.tell(false, `${titleOf(button)} ${fault}`);
    else sound.push({ ...button, ...doctor.record(button.pin, button.pullUp ? 'pullup' : 'input') });
  }

  for (const button of sound) {
    await delay(LISTEN_MS);
    for (const { values } of sound) values.length = 0;
    console.log(`Press ${button.label}.`);
    const findPressed = (): ButtonPart | undefined =>
      sound.find(({ values, pullUp }) => values.includes(pullUp ? 0 : 1));
    await doctor.waitFor(() => findPressed() !== undefined);
    const pressed = findPressed();
    if (pressed === button) doctor.tell(true, `${titleOf(button)} works`);
    else if (pressed)
      doctor.tell(
        false,
        `swapped: ${button.label} is wired to ${pinName(pressed.pin)}, where ${pressed.label} belongs`,
      );
    else
      doctor.tell(
        false,
        `${titleOf(button)} was not pressed, or has no wire to ${button.pullUp ? 'GND' : '5 V'}`,
      );
  }
}
