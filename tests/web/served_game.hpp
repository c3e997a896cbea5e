#ifndef GRAPHPLAY_TESTS_WEB_SERVED_GAME_HPP
#define GRAPHPLAY_TESTS_WEB_SERVED_GAME_HPP

#include "tests/support/files.hpp"

#include <system/child.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::testing {

using Headers = std::map<std::string, std::string>;

struct Reply {
   int status = 0; ///< 0 if nothing answered.
   std::string body;
   Headers headers;
};

/// Sends one HTTP request to `port` of 127.0.0.1.
Reply send_request(int port, const std::string& method, const std::string& path,
                   const std::string& body = {}, const Headers& headers = {});

/// A server that a test starts, with a home folder of its own. It is killed,
/// with its children, when this goes.
class LocalServer {
public:
   /// Waits for `command` to print `announcement` and then its port.
   LocalServer(std::vector<std::string> command, std::string announcement);
   LocalServer(const LocalServer&) = delete;
   LocalServer& operator=(const LocalServer&) = delete;
   ~LocalServer() { kill(); }

   /// As `kill -9`.
   void kill();
   /// Kills it, and runs `command` in the same home.
   void restart(std::vector<std::string> command);
   int port() const { return port_; }
   /// Its working, state and temporary folder.
   const TemporaryFolder& home() const { return home_; }
   /// Its standard output and standard error so far.
   std::string output() const { return home_.read("output"); }
   std::string errors() const { return home_.read("errors"); }

private:
   TemporaryFolder home_;
   std::string announcement_;
   std::optional<system::Child> process_;
   int port_ = 0;
};

/// One of the games, with --web.
class ServedGame {
public:
   /// `inroads-play` on a map given as text, in a file of that `name`.
   explicit ServedGame(const std::string& map,
                       const std::vector<std::string>& arguments = {},
                       const std::string& name = "example.map");
   /// `command` is the program's name and its arguments.
   explicit ServedGame(std::vector<std::string> command);

   /// Kills the program and runs it again on the same port, with the same
   /// command or with another.
   void restart(const std::vector<std::string>& command = {});

   LocalServer& server() { return server_; }
   std::string address() const;
   Reply get(const std::string& path, const Headers& headers = {}) const;
   Reply post(const std::string& path, const std::string& form,
              Headers headers = {}) const;

private:
   TemporaryFolder folder_;
   std::vector<std::string> command_;
   LocalServer server_;
};

/// The rules' worked example is its roads 0, 1 and 2. Road 3 leads to M1.
extern const std::string example_map;

} // namespace graphplay::testing

#endif
