#ifndef GRAPHPLAY_TESTS_SITE_SITE_HPP
#define GRAPHPLAY_TESTS_SITE_SITE_HPP

#include "tests/web/page.hpp"

#include <cstdlib>
#include <filesystem>
#include <string>

namespace graphplay::testing {

/// Where the site was built.
inline std::string site_folder() {
   const char* const named = std::getenv("GRAPHPLAY_SITE");
   return named != nullptr ? named : source_path("build/site");
}

/// A copy of the site, deep in a plain host. Each has a port, and so a
/// browser's store, of its own.
class SiteHost {
public:
   SiteHost() {
      std::filesystem::create_directories(path(""));
      std::filesystem::copy(site_folder(), path(""));
   }

   std::string address(const std::string& page) const {
      return "http://127.0.0.1:" + std::to_string(port_) + "/course/week%201/" +
             page;
   }
   /// The page as a double click opens it.
   std::string on_disk(const std::string& page) const {
      return "file://" + files_.path("course/week%201/" + page);
   }
   std::string path(const std::string& page) const {
      return files_.path("course/week 1/" + page);
   }
   void stop() { server_.kill(); }

private:
   TemporaryFolder files_;
   LocalServer server_{{"python3", "-u", "-m", "http.server", "--bind",
                        "127.0.0.1", "--directory", files_.path(), "0"},
                       "127.0.0.1 port "};
   int port_ = server_.port();
};

/// Chromium, and the site on a host.
struct Site : Page {
   /// Loads a page afresh, even if only what follows its "#" differs.
   void visit(const std::string& page) {
      browser.go_to("about:blank");
      browser.open(host.address(page));
   }
   void wait_until_idle() { browser.wait_for("body[aria-busy=false]"); }
   std::string title() { return browser.text("#puzzle-name"); }

   SiteHost host;
};

} // namespace graphplay::testing

#endif
