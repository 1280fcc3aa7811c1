// Which screen an address means. web/routes.json lists each bundle's routes, and those that are plain text.
import routes from "../routes.json";

export interface Destination {
  bundle?: string;
  /** The name of its file in web/pages. */
  page?: string;
  /** The bundle is a game's, and the route leads to play. */
  isGame: boolean;
  /** On an event's page, the bundle of the game that it leads to. */
  next?: string;
  /** Whose colours and type it has. */
  look: string;
}

export function path(): string {
  return (location.hash.slice(1).split(/[?&#]/)[0] ?? "").replace(/\/+$/, "").toLowerCase();
}

export function destination(): Destination {
  const { text, ...bundles } = routes;
  const nameIn = (pages: Record<string, unknown>) => Object.keys(pages).find((name) => pages[name] === path());
  const [bundle, pages = {}] = Object.entries(bundles).find(([, pages]) => nameIn(pages)) ?? [];
  const page = nameIn(text)
    ?.replace(/\B[A-Z]/g, "-$&")
    .toLowerCase();
  // Only a guess, to start the download early. The page's own reader says which game it is.
  const guess = /[?&;]game=council/i.test(location.hash) ? "council" : "mission";
  const next = bundle === "event" ? guess : undefined;
  const isCouncils = bundle === "annex" || ["Evening", "Thresholds"].includes(nameIn(pages) ?? "");
  const look = next ?? (isCouncils ? "council" : (bundle ?? page?.split("-")[0] ?? "home"));
  return { bundle, page, next, look, isGame: "Play" in pages && nameIn(pages) !== "ResultCard" };
}
