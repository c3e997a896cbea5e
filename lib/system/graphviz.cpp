#include <system/graphviz.hpp>

#include "viz/scene/lettering.hpp"
#include <system/process.hpp>

#include <graphplay/text/fields.hpp>

#include <fmt/format.h>

#include <cstdlib>
#include <system_error>

namespace graphplay::viz {
namespace {

constexpr double base_dot_seconds = 20;
constexpr double dot_seconds_per_byte = 5e-6;
constexpr double most_dot_seconds = 1e6;
constexpr std::size_t complaint_bytes = 200;

double dot_seconds(std::string_view dot_text) {
   const char* const setting = std::getenv("GRAPHPLAY_DOT_SECONDS");
   if (setting == nullptr) {
      return base_dot_seconds +
             dot_seconds_per_byte * static_cast<double>(dot_text.size());
   }
   const auto seconds = parse_number<double>(setting);
   if (!seconds || *seconds <= 0 || *seconds > most_dot_seconds) {
      throw DrawingError("GRAPHPLAY_DOT_SECONDS must be a number of seconds");
   }
   return *seconds;
}

/// A resolution or an arbitrary scale would crop an SVG, so these are not in
/// the DOT. A size that is there overrides this one.
std::vector<std::string> dot_command(Format format) {
   const std::string size = fmt::format("-Gsize={0},{0}", largest_page);
   if (format == Format::png) {
      return {"dot", "-Tpng", size, "-Gdpi=144"};
   }
   if (format == Format::pdf) {
      return {"dot", "-Tpdf", size};
   }
   return {"dot", "-Tsvg"};
}

system::ProcessResult run_dot(std::string_view dot_text, Format format,
                              double seconds) {
   try {
      return system::run_process(dot_command(format), dot_text,
                                 std::chrono::ceil<std::chrono::milliseconds>(
                                    std::chrono::duration<double>(seconds)));
   } catch (const std::system_error& error) {
      throw DrawingError(
         error.code() == std::errc::no_such_file_or_directory
            ? "drawing needs Graphviz's dot program; install it (sudo apt "
              "install graphviz, or brew install graphviz) or draw to a .dot "
              "file"
            : "cannot start Graphviz's dot: " + error.code().message());
   }
}

/// The first line of dot's messages, to end ours with.
std::string complaint(const std::string& messages) {
   const std::size_t length = std::min(messages.find('\n'), complaint_bytes);
   return messages.empty() ? "" : ": " + messages.substr(0, length);
}

} // namespace

std::string render(std::string_view dot_text, Format format) {
   if (format == Format::dot) {
      return std::string(dot_text);
   }
   const double seconds = dot_seconds(dot_text);
   system::ProcessResult result = run_dot(dot_text, format, seconds);
   if (result.timed_out) {
      throw DrawingError(fmt::format(
         "Graphviz's dot did not finish in {:.3g} s and was stopped; draw to a "
         ".dot file, or allow longer with GRAPHPLAY_DOT_SECONDS",
         seconds));
   }
   if (result.err.find("Error: Layout type:") != std::string::npos) {
      throw DrawingError(
         "Graphviz's dot lacks its neato layouts; install them (sudo apt "
         "install libgvplugin-neato-layout8) or draw to a .dot file");
   }
   if (result.status != 0) {
      throw DrawingError(fmt::format("Graphviz's dot failed with status {}{}",
                                     result.status, complaint(result.err)));
   }
   if (result.out.empty()) {
      throw DrawingError("Graphviz's dot drew nothing" + complaint(result.err));
   }
   return std::move(result.out);
}

} // namespace graphplay::viz
