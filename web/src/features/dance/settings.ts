import { stored } from "../../store/local";

/** How late the sound reaches the dancer, in milliseconds, beyond what the browser knows of. */
export const audioDelay = stored("dance.delay", 0);
/** More delay for single songs, by id: MP3 decoders differ in where they start. */
export const songDelays = stored<Record<string, number>>("dance.songDelays", {});
export const scrollSpeed = stored("dance.scroll", 1);
export const teamName = stored("dance.team", "");
export const choice = stored("dance.choice", {
  song: "",
  players: 1,
  difficulties: ["Easy", "Easy"],
});
