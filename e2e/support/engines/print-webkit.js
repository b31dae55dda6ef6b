// Run by gjs: prints a page as Safari before 18.2 does, which heeds no @page rule and keeps margins of its own.
// WebKit's WebDriver cannot print. Arguments: the address, the PDF's path, the window's height, the paper, the language.
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const [address, path, height, paper, language] = programArgs;
const MARGINS_IN_POINTS = { left: 18, right: 18, top: 40, bottom: 50 };

const PREPARE = `(function prepare() {
  if (!document.querySelector(".sheet")) return setTimeout(prepare, 50);
  for (const sheet of document.styleSheets)
    for (const [at, rule] of [...[...sheet.cssRules].entries()].reverse())
      if (rule instanceof CSSPageRule) sheet.deleteRule(at);
  document.title = "ready";
})()`;

Gtk.init(null);
const view = new WebKit.WebView({ is_ephemeral: true });
view.get_context().set_preferred_languages([language.replace("_", "-")]);
const window = new Gtk.Window({ default_width: 1000, default_height: Number(height) });
window.add(view);
window.show_all();

function print() {
  const settings = new Gtk.PrintSettings();
  settings.set_printer("Print to File");
  settings.set("output-uri", `file://${path}`);
  settings.set("output-file-format", "pdf");
  const setup = new Gtk.PageSetup();
  setup.set_paper_size(Gtk.PaperSize.new(paper));
  for (const [side, margin] of Object.entries(MARGINS_IN_POINTS))
    setup[`set_${side}_margin`](margin, Gtk.Unit.POINTS);
  const job = WebKit.PrintOperation.new(view);
  job.set_print_settings(settings);
  job.set_page_setup(setup);
  job.connect("finished", () => Gtk.main_quit());
  job.print();
}

view.connect("load-changed", (_, event) => {
  if (event === WebKit.LoadEvent.FINISHED)
    view.evaluate_javascript(PREPARE, -1, null, null, null, null);
});
view.connect("notify::title", () => view.title === "ready" && print());
view.load_uri(address);
Gtk.main();
