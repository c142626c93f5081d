import { offlineListener, offlineVoice } from "@legwork/persona-runtime";
import type { People } from "@legwork/world-service";

export const offlinePeople: People = { listener: offlineListener, voice: offlineVoice };
