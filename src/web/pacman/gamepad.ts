const START_BUTTONS = [0, 9];

export const gamepads = (): Gamepad[] =>
  [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);

/** Gamepads send no events, so the result must be called often. */
export function startButtonPoller(onPress: () => void): () => void {
  // The press that opened this screen may not have ended yet.
  let wasDown = true;
  return () => {
    const isDown = gamepads().some(({ buttons }) =>
      START_BUTTONS.some((button) => buttons[button]?.pressed),
    );
    if (isDown && !wasDown && !document.querySelector("dialog[open]")) onPress();
    wasDown = isDown;
  };
}
