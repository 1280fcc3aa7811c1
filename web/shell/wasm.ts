// Compiles each wasm file as soon as it has come, while the page does other things.
import { download } from "./download";

const modules = new Map<string, Promise<WebAssembly.Module>>();

export function compiled(name: string): Promise<WebAssembly.Module> {
  const begun = modules.get(name) ?? download(name).then((bytes) => WebAssembly.compile(bytes));
  modules.set(name, begun);
  begun.catch(() => modules.delete(name));
  return begun;
}

// The build puts these in the place of `fetch` and `instantiateStreaming`, in the generated code that loads parts.
export const fetchWasm = (address: URL): Promise<WebAssembly.Module> =>
  compiled(address.pathname.split("/").pop() ?? "");

export const instantiateWasm = async (
  module: Promise<WebAssembly.Module>,
  imports: WebAssembly.Imports,
): Promise<unknown> => WebAssembly.instantiate(await module, imports);
