#ifndef GRAPHPLAY_SYSTEM_SERVER_LOOPBACK_SERVER_HPP
#define GRAPHPLAY_SYSTEM_SERVER_LOOPBACK_SERVER_HPP

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace graphplay::system {

struct HttpRequest {
   std::string method;                        ///< "GET" or "POST".
   std::string path;                          ///< Without its first slash.
   std::map<std::string, std::string> fields; ///< Of the query or the form.
};

struct HttpReply {
   int status = 200; ///< With any other, `body` is the reason, in plain text.
   std::string body;
   std::string name; ///< A file name, whose extension gives the media type.
   bool is_download = false; ///< Then the browser saves it under that name.
};

/// Serves 127.0.0.1, and refuses whatever another site's page asks.
class LoopbackServer {
public:
   /// Runs on any thread.
   using Handler = std::function<HttpReply(const HttpRequest&)>;

   /// Port 0 is any free one. Throws if the port cannot be had.
   explicit LoopbackServer(std::uint16_t port);
   ~LoopbackServer();

   /// Such as "http://127.0.0.1:8123/".
   std::string address() const;
   /// Serves until a signal ends the program, or throws what `handler` threw.
   [[noreturn]] void run(const Handler& handler);

private:
   struct Parts;
   std::unique_ptr<Parts> parts_;
};

} // namespace graphplay::system

#endif
