// Fetches a file of this build.
declare const BUILD: string;

export const RETRY_MS = 2000;

/** The host answered, and no longer has this build. */
export class Replaced extends Error {}

export async function fetchBuilt(name: string): Promise<Response> {
  const begun = headStart.get(name);
  headStart.delete(name);
  const response = await (begun ?? fetch(`${BUILD}/${name}`));
  if (response.status === 404) throw new Replaced();
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

const failedImports = new Map<string, number>();

/** A page remembers a failed import by its address, so each new try needs another. */
export async function importBuilt<Module>(name: string): Promise<Module> {
  const failures = failedImports.get(name) ?? 0;
  try {
    return await import(new URL(`${BUILD}/${name}.js${failures ? `?try=${failures}` : ""}`, location.href).href);
  } catch (error) {
    failedImports.set(name, failures + 1);
    throw error;
  }
}
