export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  // The browser talks to the tests' own server and to nothing else.
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
  ],
};

/** For `test.use`, where the shell will not do: it has no camera, no profile and no process for each frame. */
export const WHOLE_BROWSER = { launchOptions };

/** Chromium's headless shell is the same engine, and starts each test's page with much less work. */
export const QUICK_BROWSER = {
  launchOptions: { ...launchOptions, executablePath: process.env.CHROMIUM_SHELL || launchOptions.executablePath },
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, timezoneId: "UTC" };
