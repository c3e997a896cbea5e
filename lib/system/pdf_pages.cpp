#include <system/pdf_pages.hpp>

#include <system/graphviz.hpp>
#include <system/process.hpp>
#include <system/scratch.hpp>

#include <fmt/format.h>

#include <fstream>
#include <system_error>

namespace graphplay::viz {
namespace {

/// `arguments` are one to a line, as they may be too many for a command line.
std::string run_qpdf(std::string_view arguments) {
   constexpr std::chrono::minutes time_limit{5};
   try {
      auto result = system::run_process({"qpdf", "@-"}, arguments, time_limit);
      if (result.status != 0) {
         throw DrawingError("qpdf could not join the pages: " +
                            result.err.substr(0, result.err.find('\n')));
      }
      return std::move(result.out);
   } catch (const std::system_error& error) {
      throw DrawingError(
         "joining pages needs the qpdf program (sudo apt install qpdf, or "
         "brew install qpdf): " +
         error.code().message());
   }
}

} // namespace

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
      throw DrawingError(fmt::format("Graphviz's dot drew {} of {} pages",
                                     pdfs.size(), dot_pages.size()));
   }
   return pdfs;
}

std::string render_pdf_pages(std::span<const std::string> dot_pages) {
   const std::vector<std::string> pdfs = render_pdfs(dot_pages);
   if (pdfs.size() == 1) {
      return pdfs.front();
   }
   const system::Scratch folder;
   std::string arguments =
      "--empty\n--warning-exit-0\n--object-streams=generate\n--pages\n";
   for (std::size_t page = 0; page < pdfs.size(); ++page) {
      const std::string path = folder.path() / fmt::format("{}.pdf", page);
      if (!(std::ofstream(path, std::ios::binary)
            << pdfs[page] << std::flush)) {
         throw DrawingError("cannot write a page to " + path);
      }
      arguments += path + "\n1\n";
   }
   return run_qpdf(arguments + "--\n-\n");
}

} // namespace graphplay::viz
