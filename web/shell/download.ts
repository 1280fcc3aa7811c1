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
