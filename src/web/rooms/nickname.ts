import { toRef } from "vue";
import { guestInRooms } from "../storage/local-records.ts";

export const nickname = toRef(guestInRooms, "nickname");
