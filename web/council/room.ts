// Tells src/sitting/seats.rs what kind of screen the council is on.

/** Three seats along one side. In rem, so that large text gets the list instead. */
const roomy = matchMedia("(min-width: 56rem) and (min-height: 37.5rem), (min-width: 37.5rem) and (min-height: 56rem)");
const upright = matchMedia("(orientation: portrait)");
const touched = matchMedia("(pointer: coarse)");

export const room = {
  hasRoomForSeats: (): boolean => roomy.matches,
  isUpright: (): boolean => upright.matches,
  isTouched: (): boolean => touched.matches,
  watchRoom(listener?: () => void): void {
    for (const query of [roomy, upright, touched]) query.onchange = listener ?? null;
  },
};
