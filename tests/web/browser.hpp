#ifndef GRAPHPLAY_TESTS_WEB_BROWSER_HPP
#define GRAPHPLAY_TESTS_WEB_BROWSER_HPP

#include "tests/web/served_game.hpp"

#include <nlohmann/json.hpp>
#include <unistd.h>

#include <chrono>
#include <ctime>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace graphplay::testing {

/// Headless Chromium, driven through WebDriver. Clicks and keys are real input
/// events, so whatever covers an element gets its click. Elements are named by
/// CSS selectors.
class Browser {
public:
   using Json = nlohmann::json;

   Browser()
      : driver_({"chromedriver", "--port=0"}, "started successfully on port ") {
      Json flags{"--headless", "--disable-gpu", "--disable-quic",
                 "--disable-dev-shm-usage",
                 // One renderer, and no work for the browser's own window.
                 "--disable-site-isolation-trials", "--process-per-site",
                 "--disable-features=BackForwardCache,RenderDocument,"
                 "SpareRendererForSitePerProcess,WebUIOmniboxPopup,"
                 "WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton",
                 "--disable-smooth-scrolling", "--force-prefers-reduced-motion",
                 "--no-first-run", "--no-proxy-server",
                 "--disable-background-networking",
                 "--disable-component-update", "--disable-sync",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"};
      if (geteuid() == 0) {
         flags.push_back("--no-sandbox"); // It refuses to start otherwise.
      }
      const Json wanted{{"goog:chromeOptions", {{"args", flags}}},
                        {"goog:loggingPrefs", {{"browser", "SEVERE"}}}};
      const Json session =
         post("", {{"capabilities", {{"alwaysMatch", wanted}}}});
      session_ += '/' + session["sessionId"].get<std::string>();
      devtools("Browser.setDownloadBehavior",
               {{"behavior", "allow"}, {"downloadPath", downloads_.path()}});
      count_clicks();
   }
   ~Browser() { send_request(driver_.port(), "DELETE", session_); }

   void open(const std::string& address) {
      post("/url", {{"url", address}});
      settle();
   }
   /// Leaves the page, which would go on polling, and forgets its errors.
   void reset() {
      post("/url", {{"url", "about:blank"}});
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
   /// The middle of an element, which is scrolled into view.
   Json spot_of(const std::string& selector) {
      return evaluate(
         "(e => (e.scrollIntoView({block: 'nearest', inline: 'nearest'}), "
         "(b => ({x: b.x + b.width / 2, y: b.y + b.height / 2}))"
         "(e.getBoundingClientRect())))(" +
         query(selector) + ")");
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

   /// The value of a JavaScript expression in the page.
   Json evaluate(const std::string& expression) {
      return post("/execute/sync", {{"script", "return " + expression},
                                    {"args", Json::array()}});
   }
   /// The text that a person sees in an element.
   std::string text(const std::string& selector) {
      return evaluate(query(selector) + ".innerText");
   }
   std::size_t count(const std::string& selector) {
      return evaluate("document.querySelectorAll('" + selector + "').length");
   }
   /// Whether the middle of an element is on the screen, with nothing over it.
   bool shows(const std::string& selector) {
      return evaluate("(e => (b => e.contains(document.elementFromPoint("
                      "b.x + b.width / 2, b.y + b.height / 2)))"
                      "(e.getBoundingClientRect()))(" +
                      query(selector) + ")");
   }
   void wait_for(const std::string& selector) {
      wait_until(selector, [&] { return count(selector) > 0; });
   }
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

   template <class Condition>
   static void wait_until(const std::string& what, const Condition& holds) {
      using namespace std::chrono_literals;
      const auto deadline = std::chrono::steady_clock::now() + 60s;
      while (!holds()) {
         if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("waited in vain for " + what);
         }
         std::this_thread::sleep_for(10ms);
      }
   }

   static std::string query(const std::string& selector) {
      return "document.querySelector('" + selector + "')";
   }

   Json call(const std::string& method, const std::string& path,
             const std::string& body) {
      const Reply reply =
         send_request(driver_.port(), method, session_ + path, body,
                      {{"Content-Type", "application/json"}});
      if (reply.status != 200) {
         throw std::runtime_error(path + ' ' + body + ": " + reply.body);
      }
      return Json::parse(reply.body)["value"];
   }
   Json post(const std::string& path, const Json& body) {
      return call("POST", path, body.dump());
   }
   void devtools(const std::string& command, const Json& parameters) {
      post("/goog/cdp/execute", {{"cmd", command}, {"params", parameters}});
   }

   /// A tap becomes a click a moment later, which this lets a test wait for.
   void count_clicks() {
      devtools("Page.addScriptToEvaluateOnNewDocument",
               {{"source", "var clicks = 0; addEventListener('click', () => "
                           "++clicks, {capture: true});"}});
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
   LocalServer driver_;
   std::string session_ = "/session";
   bool is_phone_ = false;
   double clock_ = static_cast<double>(std::time(nullptr));
};

} // namespace graphplay::testing

#endif
