// What the big screen needs of the browser: lettering that fills its boxes, a timer, and the whole display.

/** As in styles/desk/big-screen.css. Anything smaller is in someone's hand, and scrolls. */
const onWall = matchMedia("(min-width: 52rem) and (min-height: 30rem), (min-width: 45rem) and (min-height: 75rem)");

const overflows = (box: Element): boolean => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/** Only the browser knows how wide a name is, so the largest size that holds them all is found by trying. */
function fit(box: HTMLElement): void {
  box.style.setProperty("--rows", String(Math.ceil(box.childElementCount / Number(box.dataset.columns ?? 1))));
  const fitsAt = (scale: number) => {
    box.style.setProperty("--fit", String(scale));
    return !overflows(box);
  };
  if (!onWall.matches || fitsAt(1)) return;
  let [fits, tooLarge] = [0.1, 1];
  while (tooLarge - fits > 0.01) {
    const between = (fits + tooLarge) / 2;
    if (fitsAt(between)) fits = between;
    else tooLarge = between;
  }
  fitsAt(fits);
}

const fitAll = (): void => document.querySelectorAll<HTMLElement>(".wall-fit").forEach(fit);
const [resizes, changes] = [new ResizeObserver(fitAll), new MutationObserver(fitAll)];

/** Now, and whenever the stage changes its size or its words. */
function keepFitted(stage: Element): void {
  for (const observer of [resizes, changes]) observer.disconnect();
  resizes.observe(stage);
  changes.observe(stage, { subtree: true, childList: true, characterData: true });
  fitAll();
}

/** It gives the way to call it off. A page that someone is scrolling stays put. */
function turnAfter(ms: number, turn: () => void): () => void {
  const timer = setInterval(() => onWall.matches && turn(), ms);
  return () => clearInterval(timer);
}

/** Safari before 16.4 has only the prefixed names. */
function toggleFullScreen(): void {
  const page: Document & { webkitFullscreenElement?: Element; webkitExitFullscreen?: () => void } = document;
  const root: HTMLElement & { webkitRequestFullscreen?: () => void } = document.documentElement;
  if (page.fullscreenElement ?? page.webkitFullscreenElement) {
    void (page.exitFullscreen ?? page.webkitExitFullscreen)?.call(page);
  } else {
    void (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
  }
}

export const wall = { keepFitted, turnAfter, toggleFullScreen };
