// A RabbitMQ cluster with Web MQTT, all of it on loopback. RABBITMQ names the folder that it is installed in.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, listening } from "../server/support/programs.js";

export async function rabbitCluster(folder, size) {
  const names = Array.from({ length: size }, (_, index) => `relay${index}@localhost`);
  const shared = {
    PATH: `${process.env.RABBITMQ}/bin:${process.env.PATH}`,
    HOME: folder,
    ERL_EPMD_ADDRESS: "127.0.0.1",
    ERL_EPMD_PORT: await freePort(),
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: "-kernel inet_dist_use_interface {127,0,0,1}",
  };
  const epmd = await listening(shared.ERL_EPMD_PORT, "epmd", [], shared);
  const nodes = [];
  const stop = () => Promise.all(nodes.map((node) => node.kill())).then(epmd.stop);
  try {
    for (const name of names) {
      const [port, home] = [await freePort(), join(folder, name)];
      const settings = [
        "listeners.tcp = none",
        "mqtt.listeners.tcp = none",
        "distribution.listener.interface = 127.0.0.1",
        "web_mqtt.tcp.ip = 127.0.0.1",
        `web_mqtt.tcp.port = ${port}`,
        "default_user = chaos",
        "default_pass = chaos",
        "cluster_formation.peer_discovery_backend = classic_config",
        // The nodes start in turn, so the first need not wait for the others.
        ...(nodes.length ? [] : ["cluster_formation.discovery_retry_limit = 1"]),
        ...names.map((peer, index) => `cluster_formation.classic_config.nodes.${index + 1} = ${peer}`),
      ];
      mkdirSync(home, { recursive: true });
      writeFileSync(join(home, "rabbitmq.conf"), `${settings.join("\n")}\n`);
      writeFileSync(join(home, "plugins"), "[rabbitmq_web_mqtt].\n");
      const running = await listening(port, `${process.env.RABBITMQ}/lib/rabbitmq/sbin/rabbitmq-server`, [], {
        ...shared,
        RABBITMQ_NODENAME: name,
        RABBITMQ_DIST_PORT: await freePort(),
        RABBITMQ_CONFIG_FILE: join(home, "rabbitmq.conf"),
        RABBITMQ_ENABLED_PLUGINS_FILE: join(home, "plugins"),
        RABBITMQ_MNESIA_BASE: home,
        RABBITMQ_LOG_BASE: home,
        RABBITMQ_PID_FILE: join(home, "pid"),
      });
      const pid = Number(readFileSync(join(home, "pid"), "utf8"));
      let killed;
      // As in a power cut, it has no time to tell the others.
      const kill = () => (killed ??= (process.kill(pid, "SIGKILL"), running.ended));
      nodes.push({ address: `ws://chaos:chaos@127.0.0.1:${port}/ws`, kill });
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { nodes, stop };
}
