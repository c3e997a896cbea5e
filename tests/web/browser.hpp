#ifndef GRAPHPLAY_TESTS_WEB_BROWSER_HPP
#define GRAPHPLAY_TESTS_WEB_BROWSER_HPP

#include "tests/web/web_driver.hpp"

#include <unistd.h>

#include <ctime>
#include <string>
#include <vector>

namespace graphplay::testing {

/// Headless Chromium. Clicks and keys are real input events, so whatever covers
/// an element gets its click.
class Browser : public WebDriver {
public:
   Browser()
      : WebDriver({"chromedriver", "--port=0"}, "started successfully on port ",
                  capabilities()) {
      devtools("Browser.setDownloadBehavior",
               {{"behavior", "allow"}, {"downloadPath", downloads_.path()}});
      count_clicks();
   }

   void open(const std::string& address) {
      go_to(address);
      settle();
   }
   /// Leaves the page, which would go on polling, and forgets its errors.
   void reset() {
      go_to("about:blank");
      errors();
   }
   void resize(int width, int height, bool phone = false) {
      devtools("Emulation.setDeviceMetricsOverride", {{"width", width},
                                                      {"height", height},
                                                      {"deviceScaleFactor", 1},
                                                      {"mobile", phone}});
      devtools("Emulation.setTouchEmulationEnabled", {{"enabled", phone}});
      is_phone_ = phone;
   }
   /// Resizes a phone that shows a page.
   void turn_phone(int width, int height) {
      resize(width, height, true);
      settle("innerWidth == " + std::to_string(width));
      settle();
   }

   /// Opens a tab and moves to it. Returns the tab that it left.
   Json add_tab() {
      Json old_tab = call("GET", "/window", "");
      switch_to(post("/window/new", {{"type", "tab"}})["handle"]);
      count_clicks();
      return old_tab;
   }
   void switch_to(const Json& tab) { post("/window", {{"handle", tab}}); }
   /// Runs `script` first in each page that this tab opens from now on.
   void prepare_pages(const std::string& script) {
      devtools("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
   }
   void close_tab() { call("DELETE", "/window", ""); }

   void hover(const std::string& selector) {
      mouse("mouseMoved", spot_of(selector), 0);
      settle();
   }
   /// With a finger, on a phone.
   void click(const std::string& selector) { click_at(spot_of(selector), 1); }
   /// The second click comes after the page has answered the first, and at the
   /// same spot, whatever is there by then.
   void double_click(const std::string& selector) {
      const Json spot = spot_of(selector);
      click_at(spot, 1);
      click_at(spot, 2);
   }
   /// `nth` is 2 for the second half of a double click.
   void click_at(const Json& spot, int nth) {
      click_after(nth == 1 ? long_pause : 0.15, spot, nth);
   }
   /// Clicks `seconds` after the last click. Events carry their own times, so
   /// nothing waits, and the machine's speed does not matter.
   void click_after(double seconds, const Json& spot, int nth = 1) {
      clock_ += seconds;
      if (is_phone_) {
         touch("touchStart", Json::array({spot}));
         touch("touchEnd", Json::array());
      } else {
         mouse("mousePressed", spot, nth);
         mouse("mouseReleased", spot, nth);
      }
      settle("clicks > 0");
   }
   /// Drags with the mouse from the middle of an element.
   void drag(const std::string& selector, int right, int down) {
      Json spot = spot_of(selector);
      clock_ += long_pause;
      mouse("mousePressed", spot, 1);
      spot = {{"x", spot["x"].get<double>() + right},
              {"y", spot["y"].get<double>() + down}};
      mouse("mouseMoved", spot, 1);
      mouse("mouseReleased", spot, 1);
      settle();
   }
   /// Presses each of `keys` in turn, without waiting between them.
   void press(const std::vector<std::string>& keys) {
      Json actions = Json::array();
      for (const std::string& key : keys) {
         actions.push_back({{"type", "keyDown"}, {"value", key}});
         actions.push_back({{"type", "keyUp"}, {"value", key}});
      }
      const Json source{
         {"type", "key"}, {"id", "keyboard"}, {"actions", actions}};
      post("/actions", {{"actions", Json::array({source})}});
      settle();
   }
   void press(const std::string& key) { press(std::vector{key}); }

   void wait_for_text(const std::string& selector, const std::string& wanted) {
      wait_until(wanted, [&] { return text(selector) == wanted; });
      settle();
   }
   /// Waits for a download to finish, and returns its path.
   std::string downloaded(const std::string& name) {
      wait_until(name, [&] {
         return downloads_.has(name) && !downloads_.read(name).empty();
      });
      return downloads_.path(name);
   }
   /// Script errors, failed and forbidden loads since the last call.
   Json errors() { return post("/se/log", {{"type", "browser"}}); }

private:
   static constexpr double long_pause = 60;

   static Json capabilities() {
      const char* const needless_features =
         "--disable-features=BackForwardCache,RenderDocument,"
         "SpareRendererForSitePerProcess,WebUIOmniboxPopup,"
         "WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton";
      Json flags{"--headless", "--disable-gpu", "--disable-quic",
                 "--disable-dev-shm-usage",
                 // One renderer, and no work for the browser's own window.
                 "--disable-site-isolation-trials", "--process-per-site",
                 // Otherwise a tab that changes its address 200 times in ten
                 // seconds ignores further changes, even in the next test.
                 "--disable-ipc-flooding-protection", needless_features,
                 "--disable-smooth-scrolling", "--force-prefers-reduced-motion",
                 "--no-first-run", "--no-proxy-server",
                 "--disable-background-networking",
                 "--disable-component-update", "--disable-sync",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"};
      if (geteuid() == 0) {
         flags.push_back("--no-sandbox"); // It refuses to start otherwise.
      }
      return {{"goog:chromeOptions", {{"args", flags}}},
              {"goog:loggingPrefs", {{"browser", "SEVERE"}}}};
   }

   void devtools(const std::string& command, const Json& parameters) {
      post("/goog/cdp/execute", {{"cmd", command}, {"params", parameters}});
   }

   /// A tap becomes a click a moment later, which this lets a test wait for.
   void count_clicks() {
      prepare_pages("var clicks = 0; addEventListener('click', () => ++clicks, "
                    "{capture: true});");
   }
   void mouse(const char* type, const Json& spot, int count) {
      devtools("Input.dispatchMouseEvent",
               {{"type", type},
                {"x", spot["x"]},
                {"y", spot["y"]},
                {"button", count > 0 ? "left" : "none"},
                {"clickCount", count},
                {"timestamp", clock_}});
   }
   void touch(const char* type, const Json& points) {
      clock_ += 0.02;
      devtools(
         "Input.dispatchTouchEvent",
         {{"type", type}, {"touchPoints", points}, {"timestamp", clock_}});
   }
   /// Waits for `condition`, for the page to be idle, and for one frame, in
   /// which a board fits itself to a new layout.
   void settle(const std::string& condition = "true") {
      evaluate("(async () => { const pause = () => new Promise(go => "
               "setTimeout(go, 2)); while (!(" +
               condition +
               ") || document.body.ariaBusy == 'true') await pause(); "
               "clicks = 0; if (!document.hidden) await new "
               "Promise(requestAnimationFrame); await pause(); })()");
   }

   TemporaryFolder downloads_;
   bool is_phone_ = false;
   double clock_ = static_cast<double>(std::time(nullptr));
};

} // namespace graphplay::testing

#endif
