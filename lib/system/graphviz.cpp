#include <system/graphviz.hpp>

#include <system/process.hpp>
#include <system/scratch.hpp>

#include <graphplay/text/fields.hpp>

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <system_error>

namespace graphplay::system {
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
      throw RenderError("GRAPHPLAY_DOT_SECONDS must be a number of seconds");
   }
   return *seconds;
}

/// A resolution would crop an SVG, so it is not in the DOT.
std::vector<std::string> dot_command(Format format) {
   if (format == Format::png) {
      return {"dot", "-Tpng", "-Gdpi=144"};
   }
   return {"dot", format == Format::pdf ? "-Tpdf" : "-Tsvg"};
}

ProcessResult run_dot(std::string_view dot_text, Format format,
                      double seconds) {
   try {
      return run_process(dot_command(format), dot_text,
                         std::chrono::ceil<std::chrono::milliseconds>(
                            std::chrono::duration<double>(seconds)));
   } catch (const std::system_error& error) {
      throw RenderError(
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

/// `arguments` are one to a line, as they may be too many for a command line.
std::string run_qpdf(std::string_view arguments) {
   constexpr std::chrono::minutes time_limit{5};
   try {
      auto result = run_process({"qpdf", "@-"}, arguments, time_limit);
      if (result.status != 0) {
         throw RenderError("qpdf could not join the pages: " +
                           result.err.substr(0, result.err.find('\n')));
      }
      return std::move(result.out);
   } catch (const std::system_error& error) {
      throw RenderError(
         "joining pages needs the qpdf program (sudo apt install qpdf, or "
         "brew install qpdf): " +
         error.code().message());
   }
}

} // namespace

std::string render(std::string_view dot_text, Format format) {
   if (format == Format::dot) {
      return std::string(dot_text);
   }
   const double seconds = dot_seconds(dot_text);
   ProcessResult result = run_dot(dot_text, format, seconds);
   if (result.timed_out) {
      throw RenderError(fmt::format(
         "Graphviz's dot did not finish in {:.3g} s and was stopped; draw to a "
         ".dot file, or allow longer with GRAPHPLAY_DOT_SECONDS",
         seconds));
   }
   if (result.err.find("Error: Layout type:") != std::string::npos) {
      throw RenderError(
         "Graphviz's dot lacks its neato layouts; install them (sudo apt "
         "install libgvplugin-neato-layout8) or draw to a .dot file");
   }
   if (result.status != 0) {
      throw RenderError(fmt::format("Graphviz's dot failed with status {}{}",
                                    result.status, complaint(result.err)));
   }
   if (result.out.empty()) {
      throw RenderError("Graphviz's dot drew nothing" + complaint(result.err));
   }
   return std::move(result.out);
}

std::vector<std::string> render_pdfs(std::span<const std::string> dot_pages) {
   std::string graphs;
   for (const std::string& page : dot_pages) {
      graphs.append(page).push_back('\n');
   }
   // Given several graphs, dot writes one whole file after another.
   const std::string files = render(graphs, Format::pdf);
   constexpr std::string_view seam = "%%EOF\n%PDF-";
   std::vector<std::string> pdfs;
   for (std::size_t begin = 0; begin < files.size();) {
      const std::size_t found = files.find(seam, begin);
      const std::size_t end =
         found == std::string::npos ? files.size() : found + seam.find("%PDF");
      pdfs.push_back(files.substr(begin, end - begin));
      begin = end;
   }
   if (pdfs.size() != dot_pages.size()) {
      throw RenderError(fmt::format("Graphviz's dot drew {} of {} pages",
                                    pdfs.size(), dot_pages.size()));
   }
   return pdfs;
}

std::string render_pdf_pages(std::span<const std::string> dot_pages) {
   const std::vector<std::string> pdfs = render_pdfs(dot_pages);
   if (pdfs.size() == 1) {
      return pdfs.front();
   }
   const Scratch folder;
   std::string arguments =
      "--empty\n--warning-exit-0\n--object-streams=generate\n--pages\n";
   for (std::size_t page = 0; page < pdfs.size(); ++page) {
      const std::string path = folder.path() / fmt::format("{}.pdf", page);
      if (!(std::ofstream(path, std::ios::binary)
            << pdfs[page] << std::flush)) {
         throw RenderError("cannot write a page to " + path);
      }
      arguments += path + "\n1\n";
   }
   return run_qpdf(arguments + "--\n-\n");
}

} // namespace graphplay::system
