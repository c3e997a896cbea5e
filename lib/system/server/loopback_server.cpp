#include <system/server/loopback_server.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>
#include <httplib.h>

#include <cerrno>
#include <cstring>
#include <exception>
#include <mutex>
#include <optional>
#include <stdexcept>

namespace graphplay::system {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* loopback = "127.0.0.1";
constexpr int default_http_port = 80;
constexpr std::size_t max_body_bytes = 1024;

constexpr int forbidden = 403;
constexpr int length_required = 411;
constexpr int unsupported_media_type = 415;
constexpr int server_error = 500;

/// Whether `host`, as in a Host header, is this server. A name that only
/// resolves to it is how another site would reach it.
bool is_own_host(const std::string& host, int port) {
   const auto is_named = [&](const std::string& name) {
      return is_keyword(host, fmt::format("{}:{}", name, port)) ||
             (port == default_http_port && is_keyword(host, name));
   };
   return is_named(loopback) || is_named("localhost");
}

bool comes_from_another_site(const Request& request) {
   const std::string origin = request.get_header_value("Origin");
   const std::string own = "http://" + request.get_header_value("Host");
   // An image or a link names no origin. Links may lead to the page itself.
   const std::string site = request.get_header_value("Sec-Fetch-Site");
   return (request.has_header("Origin") && origin != own) ||
          (site.ends_with("-site") && request.path != "/");
}

/// Checks a request's headers, before any of its body is read.
std::optional<HttpReply> check_request(const Request& request, int port) {
   if (!is_own_host(request.get_header_value("Host"), port) ||
       comes_from_another_site(request)) {
      return HttpReply{forbidden, "Only the game's own page may ask this."};
   }
   // httplib limits only a body that is plain and gives its length.
   const bool has_body = request.method != "GET" && request.method != "HEAD";
   if (request.has_header("Transfer-Encoding") ||
       (has_body && !request.has_header("Content-Length"))) {
      return HttpReply{length_required, "The request must give its length."};
   }
   if (request.has_header("Content-Encoding")) {
      return HttpReply{unsupported_media_type, "The request must be plain."};
   }
   return std::nullopt;
}

const char* media_type(std::string_view name) {
   return name.ends_with(".html")   ? "text/html; charset=utf-8"
          : name.ends_with(".css")  ? "text/css; charset=utf-8"
          : name.ends_with(".js")   ? "text/javascript; charset=utf-8"
          : name.ends_with(".json") ? "application/json"
          : name.ends_with(".svg")  ? "image/svg+xml"
          : name.ends_with(".png")  ? "image/png"
                                    : "application/octet-stream";
}

/// The form of RFC 8187, which carries any UTF-8 name.
std::string attachment_named(std::string_view name) {
   std::string header = "attachment; filename*=UTF-8''";
   for (const char byte : name) {
      header += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
   }
   return header;
}

void send_reply(Response& response, HttpReply reply) {
   if (reply.status != HttpReply().status) {
      response.status = reply.status;
      response.set_content(printable(reply.body), "text/plain; charset=utf-8");
      return;
   }
   if (reply.is_download) {
      response.set_header("Content-Disposition", attachment_named(reply.name));
   }
   // Given a plain body, httplib would compress it, which takes longer than all
   // the rest of answering a click.
   if (const std::size_t size = reply.body.size(); size > 0) {
      response.set_content_provider(
         size, media_type(reply.name),
         [bytes = std::move(reply.body)](std::size_t offset, std::size_t length,
                                         httplib::DataSink& sink) {
            return offset <= bytes.size() && length <= bytes.size() - offset &&
                   sink.write(bytes.data() + offset, length);
         });
   }
}

/// Returns the port that was bound.
int bind_loopback(httplib::Server& server, int port) {
   // httplib's own options would let a second server share a port in use.
   server.set_socket_options([](int socket) {
      const int on = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
   });
   server.set_tcp_nodelay(true);
   const int bound = port == 0 ? server.bind_to_any_port(loopback)
                     : server.bind_to_port(loopback, port) ? port
                                                           : -1;
   if (bound < 0) {
      throw std::runtime_error(fmt::format(
         "cannot listen on port {}: {}; choose another with --port, or leave "
         "that out for any free port",
         port, errno == EADDRINUSE ? "it is in use" : std::strerror(errno)));
   }
   return bound;
}

void add_guards(httplib::Server& server, int port) {
   server.set_pre_routing_handler(
      [port](const Request& request, Response& response) {
         const std::optional<HttpReply> refusal = check_request(request, port);
         if (!refusal) {
            return httplib::Server::HandlerResponse::Unhandled;
         }
         send_reply(response, *refusal);
         return httplib::Server::HandlerResponse::Handled;
      });
   server.set_payload_max_length(max_body_bytes);
   // On a connection kept open, a refused body would be read as a new request.
   server.set_keep_alive_max_count(1);
   server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; base-uri 'none'; "
                                   "frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
}

} // namespace

struct LoopbackServer::Parts {
   httplib::Server server;
   int port = 0;
};

LoopbackServer::LoopbackServer(std::uint16_t port)
   : parts_(std::make_unique<Parts>()) {
   parts_->port = bind_loopback(parts_->server, port);
   add_guards(parts_->server, parts_->port);
}

LoopbackServer::~LoopbackServer() = default;

std::string LoopbackServer::address() const {
   return fmt::format("http://{}:{}/", loopback, parts_->port);
}

void LoopbackServer::run(const Handler& handler) {
   httplib::Server& server = parts_->server;
   std::once_flag stopping;
   std::exception_ptr fatal;
   // httplib's own exception handler differs between its versions.
   const auto answer = [&](const Request& request, Response& response) {
      try {
         send_reply(response,
                    handler({request.method == "POST" ? "POST" : "GET",
                             request.path.substr(1),
                             {request.params.begin(), request.params.end()}}));
      } catch (const std::exception& error) {
         send_reply(response, {server_error, error.what()});
         std::call_once(stopping, [&, failure = std::current_exception()] {
            fatal = failure;
            server.stop();
         });
      }
   };
   server.Get("/.*", answer);
   server.Post("/.*", answer);
   server.listen_after_bind();
   if (fatal) {
      std::rethrow_exception(fatal);
   }
   throw std::runtime_error("cannot accept connections any more");
}

} // namespace graphplay::system
