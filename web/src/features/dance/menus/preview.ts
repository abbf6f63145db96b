import type { SongEntry } from "../../../api/types";
import type { Failure } from "../../../model/failure";
import { useLoad } from "../../../ui/async";
import type { Library } from "../library";
import { faultInFormat, UNPLAYABLE } from "../songs";

/** A song that is only scrolled past is not fetched. */
const REST_MS = 450;
const LENGTH_MS = 15_000;
const VOLUME = 0.5;

/** Plays a little of a song. Gives the reason, if this browser cannot. */
export function usePreview(library: Library, song?: SongEntry): Failure | null {
  const refusal = song ? faultInFormat(song) : null;
  const { value } = useLoad(
    async (stop) => {
      await new Promise((resume) => setTimeout(resume, REST_MS));
      if (!song || song.charts.length === 0 || refusal || stop.aborted) return null;
      const file = await library.audio(song.id, 0, stop);
      stop.throwIfAborted();
      const address = URL.createObjectURL(new Blob([file]));
      const audio = new Audio(`${address}#t=${Math.max(0, song.sample_start)}`);
      audio.volume = VOLUME;
      const timer = setTimeout(() => audio.pause(), LENGTH_MS);
      stop.addEventListener("abort", () => {
        clearTimeout(timer);
        audio.pause();
        URL.revokeObjectURL(address);
      });
      // Before the first click or key a browser refuses too, which says nothing of the song.
      const failed = (error: Error) => (error.name === "NotSupportedError" ? UNPLAYABLE : null);
      return audio.play().then(() => null, failed);
    },
    [song?.id],
  );
  return refusal ?? value ?? null;
}
