export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  // The browser talks to the tests' own server and to nothing else.
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
  ],
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, timezoneId: "UTC" };
