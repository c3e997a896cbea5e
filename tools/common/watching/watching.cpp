#include "tools/common/watching/watching.hpp"

#include "tools/common/files.hpp"
#include "viz/trace/showing.hpp"

#include <graphplay/text/unicode.hpp>

#include <ostream>

namespace graphplay::cli {
namespace {

namespace trace = viz::trace;

std::vector<std::string> drawn_files(const Arguments& arguments, bool players) {
   std::vector<std::string> paths = arguments.texts("draw");
   std::erase_if(paths, [&](const std::string& path) {
      return fold_case(path).ends_with(".html") != players;
   });
   return paths;
}

} // namespace

Option trace_option() {
   return {"trace", "",
           "Print every step of the search; with it, --draw makes a slide for "
           "each vertex visited"};
}

Option draw_or_play_option(const std::string& subject) {
   Option option = draw_option(subject);
   option.help += ". A .html file plays the search step by step";
   return option;
}

bool wants_steps(const Arguments& arguments) {
   return arguments.has("trace") || !drawn_files(arguments, true).empty();
}

std::vector<std::string> answer_pictures(const Arguments& arguments) {
   return arguments.has("trace") ? std::vector<std::string>()
                                 : drawn_files(arguments, false);
}

StepOutput::StepOutput(const Arguments& arguments)
   : prints_(arguments.has("trace")), is_json_(arguments.has("json")),
     players_(drawn_files(arguments, true)),
     slides_(prints_ ? drawn_files(arguments, false)
                     : std::vector<std::string>()) {
   for (const std::string& path : players_) {
      check_output(path);
   }
}

bool StepOutput::print(std::ostream& out, const trace::Problem& problem,
                       std::optional<std::size_t> maze) const {
   out << (!is_json_ && maze > 1U ? "\n" : "");
   const bool is_found = is_json_ ? trace::write_json(out, problem, maze)
                                  : trace::write_tables(out, problem);
   out.flush();
   return is_found;
}

void StepOutput::draw(const trace::Problem& problem,
                      std::optional<std::size_t> number) const {
   if (!slides_.empty()) {
      slides_.write_slides(trace::slides_of(problem), number);
   }
   const std::string page = players_.empty() ? "" : player_page(problem);
   for (const std::string& path : players_) {
      write_file(numbered_path(path, number), page);
   }
}

} // namespace graphplay::cli
