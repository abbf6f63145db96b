import { bytes } from "../api/http";

/** Not by streaming, which fails on the hosts that do not know the file's type. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await bytes(url));
}
