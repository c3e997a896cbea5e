// Runs what README.md and docs/ show. A `console` block holds `$ command`
// lines, each followed by its standard output, in which a line `...` stands for
// any lines. A `cpp` block with a main() prints the `text` block that follows
// it.

#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <span>

namespace graphplay::testing {
namespace {

using Lines = std::vector<std::string>;

struct Block {
   std::string language;
   std::string place; ///< page:line
   std::string text;
};

struct Command {
   std::string text;
   Lines output;
};

std::vector<std::string> pages() {
   std::vector<std::string> found;
   namespace fs = std::filesystem;
   for (const auto& entry : fs::directory_iterator(source_path(""))) {
      found.push_back(entry.path());
   }
   for (const auto& entry :
        fs::recursive_directory_iterator(source_path("docs"))) {
      found.push_back(entry.path());
   }
   std::erase_if(found,
                 [](const auto& path) { return !path.ends_with(".md"); });
   return found;
}

std::vector<Block> blocks_of(const std::string& page) {
   std::vector<Block> blocks;
   bool inside = false;
   std::size_t number = 0;
   for (const std::string& line : lines_of(read_file(page))) {
      ++number;
      if (line.starts_with("```")) {
         inside = !inside;
         if (inside) {
            blocks.push_back(
               {line.substr(3), page + ':' + std::to_string(number)});
         }
      } else if (inside) {
         blocks.back().text += line + '\n';
      }
   }
   return blocks;
}

std::vector<Command> commands_of(const Block& block) {
   std::vector<Command> commands;
   for (const std::string& line : lines_of(block.text)) {
      if (line.starts_with("$ ")) {
         commands.push_back({line.substr(2)});
         continue;
      }
      BOOST_REQUIRE_MESSAGE(!commands.empty(), block.place + ": no command");
      if (commands.back().text.ends_with('\\')) {
         commands.back().text += '\n' + line;
      } else {
         commands.back().output.push_back(line);
      }
   }
   return commands;
}

bool matches(std::span<const std::string> shown,
             std::span<const std::string> printed) {
   if (shown.empty()) {
      return printed.empty();
   }
   if (shown.front() != "...") {
      return !printed.empty() && shown.front() == printed.front() &&
             matches(shown.subspan(1), printed.subspan(1));
   }
   for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
      if (matches(shown.subspan(1), printed.subspan(skipped))) {
         return true;
      }
   }
   return false;
}

/// An empty folder but for a copy of data/.
struct ReadersFolder : TemporaryFolder {
   ReadersFolder() {
      std::filesystem::copy(source_path("data"), path("data"),
                            std::filesystem::copy_options::recursive);
   }
};

/// A setting of PATH that leads straight to Python. cross-check starts it
/// hundreds of times, and a launcher such as pyenv's takes far longer to start.
std::string path_to_python() {
   const RunResult found =
      run({"python3", "-c", "import sys; print(sys.executable, end='')"});
   const auto python = std::filesystem::path(found.out);
   return "PATH='" + program_path("") + ':' + python.parent_path().string() +
          "':$PATH; ";
}

void check_commands(const Block& block, const ReadersFolder& folder) {
   static const std::string setting = path_to_python();
   int status = 0;
   for (const Command& command : commands_of(block)) {
      const RunResult result = run(
         {"bash", "-c",
          setting + "(exit " + std::to_string(status) + "); " + command.text},
         {.folder = folder.path()});
      status = result.status;
      const bool shows_errors = contains(command.text, "2>&1");
      BOOST_CHECK_MESSAGE(matches(command.output, lines_of(result.out)) &&
                             status <= (shows_errors ? 2 : 1),
                          block.place << ": `" << command.text
                                      << "` ended with status " << status
                                      << " and printed:\n"
                                      << result.out << result.err);
   }
}

void check_program(const Block& program, const Lines& shown) {
   const ReadersFolder folder;
   folder.write("example.cpp", program.text);
   const RunResult built =
      run({"bash", COMPILE_SCRIPT, "example.cpp", "-o", "example"},
          {.folder = folder.path()});
   BOOST_CHECK_MESSAGE(built.status == 0, program.place + ":\n" + built.err);
   const RunResult result = run({"./example"}, {.folder = folder.path()});
   BOOST_CHECK_MESSAGE(result.status == 0 &&
                          matches(shown, lines_of(result.out)),
                       program.place + " printed:\n" + result.out + result.err);
}

BOOST_AUTO_TEST_CASE(only_an_ellipsis_matches_other_lines) {
   const Lines printed{"a", "b", "c"};
   BOOST_TEST(matches(Lines{"a", "...", "c", "..."}, printed));
   BOOST_TEST(!matches(Lines{"a", "b"}, printed));
   BOOST_TEST(!matches(Lines{"...", "b"}, printed));
   BOOST_TEST(!matches(Lines{"a", "b", "c", "d"}, printed));
}

BOOST_AUTO_TEST_CASE(commands_print_what_the_manual_shows) {
   std::size_t checked = 0;
   for (const std::string& page : pages()) {
      const ReadersFolder folder;
      for (const Block& block : blocks_of(page)) {
         if (block.language == "console") {
            check_commands(block, folder);
            ++checked;
         }
      }
   }
   BOOST_TEST(checked > 0U);
}

BOOST_AUTO_TEST_CASE(programs_compile_and_print_what_the_manual_shows) {
   std::size_t checked = 0;
   for (const std::string& page : pages()) {
      const std::vector<Block> blocks = blocks_of(page);
      for (auto block = blocks.begin(); block != blocks.end(); ++block) {
         if (block->language == "cpp" && contains(block->text, "int main(")) {
            const auto next = block + 1;
            const bool shown = next != blocks.end() && next->language == "text";
            check_program(*block, lines_of(shown ? next->text : "..."));
            ++checked;
         }
      }
   }
   BOOST_TEST(checked > 0U);
}

} // namespace
} // namespace graphplay::testing
