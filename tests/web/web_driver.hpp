#ifndef GRAPHPLAY_TESTS_WEB_WEB_DRIVER_HPP
#define GRAPHPLAY_TESTS_WEB_WEB_DRIVER_HPP

#include "tests/web/served_game.hpp"

#include <nlohmann/json.hpp>

#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace graphplay::testing {

/// Any browser, through the standard's commands. Elements are named by CSS
/// selectors.
class WebDriver {
public:
   using Json = nlohmann::json;

   /// The first two start the driver, as for a LocalServer.
   WebDriver(std::vector<std::string> command, std::string announcement,
             const Json& capabilities)
      : driver_(std::move(command), std::move(announcement)) {
      wait_until("the driver", [&] {
         return send_request(driver_.port(), "GET", "/status").status != 0;
      });
      const Json session =
         post("", {{"capabilities", {{"alwaysMatch", capabilities}}}});
      session_ += '/' + session["sessionId"].get<std::string>();
   }
   ~WebDriver() { send_request(driver_.port(), "DELETE", session_); }

   void go_to(const std::string& address) { post("/url", {{"url", address}}); }
   /// Firefox's own command for this would pass over a service worker.
   void reload() {
      evaluate("document.body.id = 'left', location.reload()");
      wait_for("body:not(#left)");
   }
   /// The middle of an element, which is scrolled into view.
   Json spot_of(const std::string& selector) {
      return evaluate(
         "(e => (e.scrollIntoView({block: 'nearest', inline: 'nearest'}), "
         "(b => ({x: b.x + b.width / 2, y: b.y + b.height / 2}))"
         "(e.getBoundingClientRect())))(" +
         query(selector) + ")");
   }
   /// By position, since some drivers refuse to click an element of an SVG.
   void click_element(const std::string& selector) {
      const Json spot = spot_of(selector);
      const Json mouse{{"type", "pointer"},
                       {"id", "mouse"},
                       {"actions",
                        {{{"type", "pointerMove"},
                          {"x", spot["x"].get<int>()},
                          {"y", spot["y"].get<int>()}},
                         {{"type", "pointerDown"}, {"button", 0}},
                         {{"type", "pointerUp"}, {"button", 0}}}}};
      post("/actions", {{"actions", Json::array({mouse})}});
   }
   /// Given a file's path, this chooses that file in an input.
   void type_into(const std::string& selector, const std::string& text) {
      post(path_of(selector) + "/value", {{"text", text}});
   }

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
      // A page that is being left may answer with null.
      wait_until(selector,
                 [&] { return evaluate("!!" + query(selector)) == true; });
   }

protected:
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

private:
   std::string path_of(const std::string& selector) {
      const Json found =
         post("/element", {{"using", "css selector"}, {"value", selector}});
      return "/element/" + found.front().get<std::string>();
   }

   LocalServer driver_;
   std::string session_ = "/session";
};

} // namespace graphplay::testing

#endif
