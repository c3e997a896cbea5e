#ifndef GRAPHPLAY_VIZ_PAGE_PAGE_FILES_HPP
#define GRAPHPLAY_VIZ_PAGE_PAGE_FILES_HPP

#include <string_view>
#include <vector>

namespace graphplay::viz {

struct PageFile {
   std::string_view name; ///< Such as "maze/page/index.html".
   std::string_view text;
};

/// The games' pages, which are built into the programs.
std::vector<PageFile> page_files();

} // namespace graphplay::viz

#endif
