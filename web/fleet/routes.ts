// For src/scan.rs: which links lead somewhere in this app.
import routes from "../routes.json";

export function isRoute(path: string): boolean {
  return Object.values(routes).some((pages) => Object.values(pages).includes(path));
}
