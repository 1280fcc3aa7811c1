/**
 * Runs in the page. A real worker downloads and hashes the whole app, which would be much of a test's time. This one
 * only answers that all is there, and the page goes on loading from its host.
 */
function standIn() {
  const active = { postMessage: () => queueMicrotask(() => navigator.serviceWorker.onmessage({ data: "ready" })) };
  if (!globalThis.ServiceWorkerContainer) return;
  ServiceWorkerContainer.prototype.register = async () =>
    Object.assign(new EventTarget(), { active, update: async () => {} });
}

export const spareTheWorker = (context) => context.addInitScript(standIn);
