import { toRef } from "vue";
import { guestInRooms } from "../offline/local-records.ts";

export const nickname = toRef(guestInRooms, "nickname");
