/** The script that wasm-bindgen writes for the crate in `web`. */
declare module "app" {
  export default function start(options: { module_or_path: Promise<WebAssembly.Module> }): Promise<unknown>;
}

declare module "*.html" {
  const markup: string;
  export default markup;
}
