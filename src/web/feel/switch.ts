// The one switch for every sound and vibration, in both games.
import { computed } from "vue";
import * as z from "zod/mini";
import { owner } from "../offline/identity.ts";
import { classPlay } from "../shell/class-play.ts";
import { flag, settingsStore } from "../shell/settings-store.ts";

const stored = settingsStore(
  // Devices keep it among Pacman's settings.
  "pacman",
  z.object({
    sound: flag(true),
    pupilsSound: z.catch(z.nullable(z.object({ of: z.string(), on: z.boolean() })), null),
  }),
);

/** A pupil's choice passes neither to the next child on the tablet, nor beyond a change by the leader. */
const chooser = () => `${owner.value} ${classPlay.value?.sounds}`;

export const soundOn = computed({
  get() {
    if (!classPlay.value) return stored.sound;
    const choice = stored.pupilsSound;
    return choice?.of === chooser() ? choice.on : classPlay.value.sounds && stored.sound;
  },
  set(on) {
    if (classPlay.value) stored.pupilsSound = { of: chooser(), on };
    else stored.sound = on;
  },
});

export const toggleSound = (): boolean => (soundOn.value = !soundOn.value);
