// Serves dist/ until it is stopped.
import { serve } from "./static-server.js";

const wanted = Number(process.env.PORT ?? 8080);
const server = await serve({ "/": "dist" }, wanted).catch((error) => {
  console.error(`Port ${wanted} cannot be used (${error.code}), so another is taken.`);
  return serve({ "/": "dist" });
});
console.log(`Chaos Companion is at http://localhost:${server.port}/`);
