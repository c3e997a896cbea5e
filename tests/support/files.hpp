#ifndef GRAPHPLAY_TESTS_SUPPORT_FILES_HPP
#define GRAPHPLAY_TESTS_SUPPORT_FILES_HPP

#include <boost/test/tree/decorator.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::testing {

/// Both throw if the file cannot be opened.
std::string read_file(const std::string& path);
void write_file(const std::string& path, std::string_view contents);

/// The lines of `text`, without their newlines.
std::vector<std::string> lines_of(const std::string& text);

/// An empty folder that is removed, with its contents, when this goes.
class TemporaryFolder {
public:
   TemporaryFolder();
   TemporaryFolder(const TemporaryFolder&) = delete;
   TemporaryFolder& operator=(const TemporaryFolder&) = delete;
   ~TemporaryFolder();

   const std::string& path() const { return path_; }
   std::string path(const std::string& name) const {
      return path_ + '/' + name;
   }
   /// Makes a file, and any folders above it, and returns its path.
   std::string write(const std::string& name, std::string_view contents) const;
   std::string read(const std::string& name) const;
   bool has(const std::string& name) const;
   /// The names of all that is directly inside, sorted.
   std::vector<std::string> names() const;

private:
   std::string path_;
};

/// The full path of a file in the checkout, such as "data/towns/x.map".
std::string source_path(const std::string& name);

/// Skips a test case, and says so, when GRAPHPLAY_CORPUS is unset:
///
///     BOOST_AUTO_TEST_CASE(name, *needs_corpus()) { ... }
boost::unit_test::decorator::precondition needs_corpus();

/// Likewise when the system has no such file, as macOS has no /dev/full.
boost::unit_test::decorator::precondition needs_file(const std::string& path);

/// The full path of a file in the corpus, such as "mazes/expected.tsv".
std::string corpus_path(const std::string& name);

/// The rows of a tab-separated file, each keyed by the names in its first row.
std::vector<std::map<std::string, std::string>>
read_table(const std::string& path);

} // namespace graphplay::testing

#endif
