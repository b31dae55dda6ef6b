import { Brain, Heart, Laugh, PartyPopper, ThumbsUp } from "@lucide/vue";
import type { Component } from "vue";
import type { Reaction } from "../../../contract/room-rules.ts";

export const REACTION_ART: Record<Reaction, { icon: Component; colour: string }> = {
  clap: { icon: ThumbsUp, colour: "#7fa3ff" },
  wow: { icon: PartyPopper, colour: "#a98bf5" },
  laugh: { icon: Laugh, colour: "#ffc233" },
  think: { icon: Brain, colour: "#7ccb6b" },
  heart: { icon: Heart, colour: "#ff8a80" },
};
