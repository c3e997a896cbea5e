#include "tools/common/drawings.hpp"
#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "viz/worksheet/worksheet.hpp"
#include <system/graphviz.hpp>

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace {

using namespace graphplay;
using question::Exercise;
using question::ExerciseRequest;

constexpr std::size_t most_graphs = 500;
constexpr const char* keys_name = "keys.pdf";

cli::Program describe_program() {
   return {
      .name = "graph-generate",
      .summary = "make small graphs to search by hand",
      .description =
         "The start is A, and edges are in alphabetical order. BFS has a "
         "vertex with two possible parents, DFS meets each class of edge, and "
         "Dijkstra lowers a distance and meets no tie.\n"
         "The same options and seed always give the same graphs. The exit "
         "status is 1 if too few different ones were found.",
      .options =
         {{"for", "SEARCH", "The search to practise (default dijkstra)",
           cli::choices_up_to(Algorithm::dijkstra)},
          {"vertices", "N", "How many vertices: 5 to 12 (default 7)"},
          {"count", "K",
           "Make K different graphs, up to 500; --output NAME.txt becomes "
           "NAME-1.txt and so on"},
          {"seed", "NUMBER", "Which graphs to make (default 1)"},
          cli::output_option(),
          {.name = "output-dir",
           .value_name = "DIR",
           .help =
              "Write a graph and a sheet for each student in DIR/students, "
              "and the answers in DIR/keys.pdf",
           .path = cli::Path::folder},
          cli::paper_option("Those sheets'"),
          cli::draw_option("the graph")},
      .examples = {{"graph-generate --seed 7 | graph-search - --from A --trace",
                    "Make a graph for Dijkstra, and show its steps"},
                   {"graph-generate --for=dfs --count 30 --output-dir class",
                    "Make 30 different worksheets, and their keys"}}};
}

ExerciseRequest read_request(const cli::Arguments& arguments) {
   const ExerciseRequest usual;
   return {
      .search = arguments.choice("for", usual.search),
      .vertices =
         arguments
            .integer<std::size_t>("vertices", ExerciseRequest::fewest_vertices,
                                  ExerciseRequest::most_vertices)
            .value_or(usual.vertices),
      .seed = arguments.integer<std::uint64_t>("seed").value_or(usual.seed)};
}

std::string student_file(std::size_t number, std::string_view extension) {
   return fmt::format("students/graph-{}.{}", number, extension);
}

/// The folder of --output-dir. A hidden list there has the name and checksum of
/// each file that was written, so that a later run replaces just those.
class ClassFolder {
public:
   /// Removes the files of an earlier run. Throws first if any other file has a
   /// name that `count` graphs need.
   ClassFolder(const std::string& path, std::size_t count)
      : prefix_(path + '/') {
      const std::string list = contents_of(list_name);
      std::vector<std::string> ours;
      std::vector<std::string> others;
      const auto look_at = [&](const std::string& name, bool is_needed) {
         if (!std::filesystem::exists(prefix_ + name)) {
            return;
         }
         const bool is_ours =
            list.find(entry(name, contents_of(name))) != std::string::npos;
         if (!is_ours && is_needed) {
            throw InputError(
               prefix_ + name, 0,
               "graph-generate did not write this as it is now, so it will not "
               "be overwritten; move it, or choose another --output-dir");
         }
         (is_ours ? ours : others).push_back(prefix_ + name);
      };
      look_at(keys_name, true);
      for (std::size_t number = 1; number <= most_graphs; ++number) {
         look_at(student_file(number, "txt"), number <= count);
         look_at(student_file(number, "pdf"), number <= count);
      }
      for (const std::string& file : ours) {
         std::filesystem::remove(file);
      }
      for (const std::string& file : others) {
         cli::note(file + " is kept, but has no key");
      }
   }

   /// Lists the file first, so that an interrupted run leaves none unlisted.
   void write(const std::string& name, std::string_view contents) {
      list_ += entry(name, contents);
      cli::write_file(prefix_ + list_name, list_);
      cli::write_file(prefix_ + name, contents);
   }

private:
   static constexpr const char* list_name = ".graph-generate";

   static std::string entry(const std::string& name,
                            std::string_view contents) {
      boost::crc_32_type sum;
      sum.process_bytes(contents.data(), contents.size());
      return fmt::format("{:08x} {}\n", sum.checksum(), name);
   }

   /// Empty for what is not a file that can be read.
   std::string contents_of(const std::string& name) const {
      std::ostringstream contents;
      if (std::filesystem::is_regular_file(prefix_ + name)) {
         contents << std::ifstream(prefix_ + name, std::ios::binary).rdbuf();
      }
      return contents.str();
   }

   std::string prefix_;
   std::string list_;
};

/// The graphs come first, so that a lack of Graphviz costs none.
void write_for_class(const std::vector<Exercise>& exercises,
                     const std::string& path, viz::Paper paper) {
   ClassFolder folder(path, exercises.size());
   std::vector<std::string> sheets;
   std::vector<std::string> keys;
   for (const Exercise& exercise : exercises) {
      const std::size_t number = sheets.size() + 1;
      folder.write(student_file(number, "txt"), exercise.text());
      sheets.push_back(to_dot(viz::worksheet_page(exercise, number, paper)));
      keys.push_back(to_dot(viz::worksheet_key(exercise, number, paper)));
   }
   std::size_t drawn = 0;
   for (const std::string& pdf : system::render_pdfs(sheets)) {
      folder.write(student_file(++drawn, "pdf"), pdf);
   }
   folder.write(keys_name, system::render_pdf_pages(keys));
}

cli::Status generate(const cli::Arguments& arguments) {
   arguments.require_with("paper", "output-dir");
   const ExerciseRequest request = read_request(arguments);
   const auto count = arguments.integer<std::size_t>("count", 1, most_graphs);
   const auto folder = arguments.text("output-dir");
   const bool has_output = arguments.has("output") || !folder;
   const std::string path = arguments.text("output").value_or("-");
   if (count && has_output && cli::names_no_file(path)) {
      throw cli::UsageError("a file holds one graph, so --count needs "
                            "--output-dir DIR or --output NAME.txt");
   }
   const auto exercises = generate_exercises(request, count.value_or(1));
   if (exercises.size() < count.value_or(1)) {
      cli::note(
         fmt::format("found only {} different graphs; try a larger --vertices",
                     exercises.size()));
      return cli::Status::negative_answer;
   }
   // First, since --output and --draw may point into it.
   if (folder) {
      cli::make_folder(*folder);
      cli::make_folder(*folder + "/students");
   }
   const cli::Drawings drawings(arguments);
   for (std::size_t index = 0; index < exercises.size(); ++index) {
      const auto number = count ? std::optional(index + 1) : std::nullopt;
      if (has_output) {
         cli::write_file(cli::numbered_path(path, number),
                         exercises[index].text());
      }
      if (!drawings.empty()) {
         drawings.write(viz::exercise_picture(exercises[index]), number);
      }
   }
   if (folder) {
      write_for_class(exercises, *folder,
                      arguments.choice("paper", viz::Paper::a4));
   }
   return cli::Status::done;
}

} // namespace

int main(int argc, char** argv) {
   return cli::run_main(argc, argv, describe_program(), generate);
}
