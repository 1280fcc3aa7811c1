import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { lanAddresses, lanNotice } from "../../server/lan.js";

const at = (address, more) => [{ address, family: "IPv4", internal: false, ...more }];
const WIFI = "http://192.168.1.23:8080/";

test("the Wi-Fi's address comes before a cable's, and a container's or a VPN's last", () => {
  for (const [wifi, cable, virtual] of [
    ["wlp3s0", "eth0", "docker0"],
    ["en0", "en5", "utun3"],
    ["WLAN", "Ethernet", "vEthernet (WSL)"],
    ["Wi-Fi", "Ethernet 2", "VirtualBox Host-Only Network"],
  ]) {
    const adapters = {
      lo: at("127.0.0.1", { internal: true }),
      [virtual]: at("172.17.0.1"),
      unplugged: at("169.254.3.4"),
      [cable]: at("10.0.0.5"),
      [wifi]: [...at("fe80::1", { family: "IPv6" }), ...at("192.168.1.23")],
    };
    assert.deepEqual(lanAddresses(8080, adapters), [WIFI, "http://10.0.0.5:8080/", "http://172.17.0.1:8080/"]);
  }
});

test("the notice gives every address, and a code that reads as the first", () => {
  const notice = lanNotice([WIFI, "http://10.0.0.5:8080/"]);
  assert.ok(notice.includes(WIFI) && notice.includes("http://10.0.0.5:8080/"));
  const rows = notice.split("\n").map((line) => line.match(/\[(40|107)m/g) ?? []);
  const cells = rows.filter((row) => row.length);
  const enlarged = (list) => list.flatMap((item) => Array(4).fill(item));
  const pixels = enlarged(cells).flatMap((row) =>
    enlarged(row).flatMap((is) => Array(4).fill(is === "[40m" ? 0 : 255)),
  );
  const side = cells.length * 4;
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), side, side, { inversionAttempts: "dontInvert" })?.data, WIFI);
});

test("a machine on no network says so", () => {
  assert.match(lanNotice(lanAddresses(8080, { lo: at("127.0.0.1", { internal: true }) })), /on no network/);
});
