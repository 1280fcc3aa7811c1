// A WebKitGTK browser of one window, which gjs runs. The driver's own MiniBrowser forgets everything when it closes.
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const [profile, width, height] = programArgs;
Gtk.init(null);
const storage = new WebKit.WebsiteDataManager({ baseDataDirectory: profile, baseCacheDirectory: profile });
const webContext = WebKit.WebContext.new_with_website_data_manager(storage);
const view = new WebKit.WebView({ webContext, isControlledByAutomation: true });
const frame = new Gtk.Window({ child: view, defaultWidth: Number(width), defaultHeight: Number(height) });
view.connect("close", () => Gtk.main_quit());
webContext.set_automation_allowed(true);
webContext.connect("automation-started", (_, session) => {
  session.set_application_info(new WebKit.ApplicationInfo());
  session.connect("create-web-view", () => view);
});
frame.show_all();
Gtk.main();
