import { bytes, json, path } from "../../api/http";
import type { Arrow, Songs } from "../../api/types";
import { engine } from "../../engine/engine";

/** The built-in songs, which the engine makes when they are wanted, and those of a server's folder. */
export class Library {
  private own: Songs["songs"] | undefined;

  constructor(private readonly hasServer: boolean) {}

  get builtIn(): Songs["songs"] {
    this.own ??= engine.songs();
    return this.own;
  }

  async fromFolder(): Promise<Songs> {
    return this.hasServer ? json("GET", "api/songs") : { is_scanning: false, songs: [] };
  }

  async arrows(song: string, chart: number): Promise<Arrow[]> {
    if (this.isBuiltIn(song)) return engine.arrows(song, chart);
    return json("GET", path`api/songs/${song}/charts/${chart}/arrows`);
  }

  async audio(song: string, chart: number, signal?: AbortSignal): Promise<ArrayBuffer> {
    if (this.isBuiltIn(song)) return (await engine.audio(song)).buffer;
    return bytes(path`api/songs/${song}/charts/${chart}/audio`, { signal });
  }

  private isBuiltIn(song: string): boolean {
    return this.builtIn.some(({ id }) => id === song);
  }
}
