// What worker.js calls.

#include "tools/site/core/requests.hpp"

#include <cstddef>
#include <exception>
#include <new>
#include <string_view>
#include <utility>
#include <vector>

extern "C" void browser_reply(bool succeeded, const char* text,
                              std::size_t size);

namespace {

/// The request's name, and then the name and the value of each field.
std::vector<std::string> request_parts;

void reply(bool succeeded, std::string_view text) {
   browser_reply(succeeded, text.data(), text.size());
}

} // namespace

/// Returns the room into which the worker copies the next part.
extern "C" char* add_part(std::size_t size) {
   return request_parts.emplace_back(size, '\0').data();
}

extern "C" void answer() {
   std::vector<std::string> parts = std::exchange(request_parts, {});
   try {
      graphplay::site::Fields fields;
      for (std::size_t part = 1; part + 1 < parts.size(); part += 2) {
         fields[parts[part]] = std::move(parts[part + 1]);
      }
      reply(true, graphplay::site::respond(parts.at(0), fields));
   } catch (const std::bad_alloc&) {
      reply(false, "this needs more memory than the browser gives");
   } catch (const std::exception& failure) {
      reply(false, failure.what());
   }
}
